// Finds join paths between tables, as release 0.1 chose them.
import type { ForeignKey, Schema, Table } from "@espalier/schema";
import { isJunction, rolesOf } from "./words.ts";

export interface Link {
  readonly key: ForeignKey;
  readonly child: Table;
  readonly parent: Table;
  readonly cost: number;
}

/**
 * Each foreign key, with the cost of joining on it. A junction table's keys are cheaper, and a key with a role, such as
 * "manager", is dearer.
 */
export const linksOf = ({ tables }: Schema): Link[] =>
  tables.flatMap((child) =>
    child.foreignKeys.flatMap((key) => {
      const parent = tables.find(({ name }) => name === key.parent);
      const column = child.columns.find(({ name }) => name === key.columns[0]);
      if (!parent || !column) return [];
      return {
        key,
        child,
        parent,
        cost: (isJunction(child) ? 0.6 : 1) + (rolesOf(column, key, parent).length > 0 ? 0.6 : 0),
      };
    }),
  );

export type Ways = ReadonlyMap<Table, { readonly links: readonly Link[]; readonly cost: number }>;

/** The cheapest join path to each table from any of `starts`. `isToOne` follows keys only from child to parent. */
export function waysFrom(starts: readonly Table[], links: readonly Link[], isToOne = false): Ways {
  const ways = new Map(starts.map((table) => [table, { links: [] as Link[], cost: 0 }]));
  const waiting = [...ways];
  for (const [table, way] of waiting)
    for (const link of links) {
      const next = link.child === table ? link.parent : link.parent === table && !isToOne ? link.child : undefined;
      const longer = { links: [...way.links, link], cost: way.cost + link.cost };
      if (!next || longer.cost >= (ways.get(next)?.cost ?? Infinity)) continue;
      ways.set(next, longer);
      waiting.push([next, longer]);
    }
  return ways;
}
