import type { Catalog } from "../catalog.ts";
import { kindsOf } from "../kinds.ts";
import type { Expression, Selection } from "../question.ts";
import { Block } from "./block.ts";

/** Wraps the SQL of a column so that a thing shows as its name, and anything else as it is. */
export function showName(sql: string, column: Expression, within: Selection, catalog: Catalog, outer: Block): string {
  const { kinds, isThing } = kindsOf(column, within, catalog);
  const specific = kinds.map((kind) => catalog.namesOf(kind)).find((names) => names !== undefined);
  const names = specific ?? (column.kind === "total" ? undefined : catalog.find("name", 2));
  if (!names) return sql;
  const block = new Block(outer);
  const [thing, name] = block.join(names);
  block.require(`${thing} = ${sql}`);
  // A population of 3 is not the thing whose key is 3.
  if (!specific && !isThing) block.require(`typeof(${sql}) = 'text'`);
  return `coalesce((${block.select(name)}), ${sql})`;
}
