// Finds the foreign keys in equalities: `orders.customer_id = customers.id` becomes a link between two instances.

import { type ForeignKey, findNamed, isUnique, type Table } from "@espalier/schema";
import type { Role } from "../tree/query.ts";
import {
  countWork,
  Fidelity,
  type Field,
  type Instance,
  includes,
  isCall,
  type Join,
  type Link,
  type Term,
  type Translation,
} from "./terms.ts";

export const newInstance = (table: Table, translation: Translation): Instance => ({
  id: countWork(translation, 600),
  table,
  links: [],
});

export const fieldOf = (instance: Instance, name: string): Field => ({
  kind: "field",
  instance,
  column: findNamed(instance.table.columns, name),
});

/** Sets of things that are known to be equal: a union-find structure. */
class Partition {
  readonly #parents = new Map<string, string>();

  #root(item: string): string {
    const parent = this.#parents.get(item);
    return parent === undefined ? item : this.#root(parent);
  }

  isSame(a: string, b: string): boolean {
    return this.#root(a) === this.#root(b);
  }

  /** Merges the sets of `a` and `b`. Returns false if they were already the same set. */
  merge(a: string, b: string): boolean {
    if (this.isSame(a, b)) return false;
    this.#parents.set(this.#root(a), this.#root(b));
    return true;
  }
}

const place = ({ id }: Instance, column = "") => `${id}.${column}`;

interface Equality {
  readonly term: Term;
  readonly a: Instance;
  readonly x: string;
  readonly b: Instance;
  readonly y: string;
}

function equalitiesIn(conditions: readonly Term[], instances: readonly Instance[]): Equality[] {
  return conditions.flatMap((term) => {
    const [left, right] = isCall(term, "=") ? term.operands : [];
    if (left?.kind !== "field" || right?.kind !== "field" || !left.column || !right.column) return [];
    const [a, b] = [left.instance, right.instance];
    const isBetween = a !== b && instances.includes(a) && instances.includes(b);
    return isBetween ? [{ term, a, x: left.column.name, b, y: right.column.name }] : [];
  });
}

/**
 * Links groups of instances by the equalities among the conditions, and returns the join with the remaining conditions.
 * Two foreign keys to one table are linked through a new instance of it. With `isKeysOnly`, only foreign keys make
 * links.
 */
export function connect(
  groups: readonly (readonly Instance[])[],
  conditions: readonly Term[],
  translation: Translation,
  isKeysOnly = false,
): Join {
  const instances = groups.flat();
  const equalities = equalitiesIn(conditions, instances);
  const [linked, equal, implied] = [new Partition(), new Partition(), new Partition()];
  for (const group of groups) for (const member of group) linked.merge(place(member), place(group[0]));
  for (const { a, x, b, y } of equalities) equal.merge(place(a, x), place(b, y));
  const trustsKeys = translation.fidelity < Fidelity.literal;

  function link(from: Instance, to: Instance, pairs: Link["pairs"], key?: ForeignKey): void {
    if (!linked.merge(place(from), place(to))) return;
    const [near, far] = [pairs.map(([x]) => x), pairs.map(([, y]) => y)];
    const role = { table: from.table.name, column: near[0] };
    const other = { table: to.table.name, column: far[0] };
    const [isSingle, isSingleBack] = [key !== undefined || isUnique(to.table, far), isUnique(from.table, near)];
    const isRequired = near.every((name) => fieldOf(from, name).column?.isRequired || from.table.key.includes(name));
    const isTotal = key !== undefined && !key.isGuessed && trustsKeys && isRequired;
    const roles: Role[] = key
      ? [role, { ...role, isBack: true }]
      : [
          { ...role, equals: other },
          { ...other, equals: role },
        ];
    from.links.push({ from, to, role: roles[0], pairs, isToOne: isUnique(to.table, far), isSingle, isTotal });
    to.links.push({
      from: to,
      to: from,
      role: roles[1],
      pairs: pairs.map(([x, y]) => [y, x]),
      isToOne: !key && isSingleBack,
      isSingle: isSingleBack,
      isTotal: false,
    });
    for (const [x, y] of pairs) implied.merge(place(from, x), place(to, y));
  }
  const pairsOf = (key: ForeignKey) => key.columns.map((name, index) => [name, key.parentColumns[index]] as const);

  function linkByKeys(child: Instance, parent: Instance): void {
    for (const key of child.table.foreignKeys) {
      const isJoined = pairsOf(key).every(([x, y]) => equal.isSame(place(child, x), place(parent, y)));
      if (key.parent === parent.table.name && isJoined) link(child, parent, pairsOf(key), key);
    }
  }
  // Link the explicit joins first, and then those implied by chains of equalities.
  for (const { a, b } of equalities) {
    linkByKeys(a, b);
    linkByKeys(b, a);
  }
  for (const child of instances) for (const parent of instances) linkByKeys(child, parent);

  for (const { a, x, b, y } of equalities) {
    if (linked.isSame(place(a), place(b))) continue;
    const [first, second] = [keyOn(a, x), keyOn(b, y)];
    const isShared = first && first.parent === second?.parent && first.parentColumns[0] === second.parentColumns[0];
    const parent = isShared && trustsKeys && findNamed(translation.schema.tables, first.parent);
    if (parent) {
      const between = newInstance(parent, translation);
      instances.push(between);
      link(a, between, pairsOf(first), first);
      link(b, between, pairsOf(second), second);
    } else if (!isKeysOnly) link(a, b, [[x, y]]);
  }
  const said = equalities.filter(({ a, x, b, y }) => !implied.merge(place(a, x), place(b, y))).map(({ term }) => term);
  return { instances, conditions: conditions.filter((term) => !said.includes(term)) };
}

const keyOn = ({ table }: Instance, column: string) =>
  table.foreignKeys.find(({ columns }) => columns.length === 1 && columns[0] === column);

/** The instances reached from `starts` by links that pass a test, nearest first. */
export function reached(starts: readonly Instance[], test: (link: Link) => boolean): Instance[] {
  const found = new Set(starts);
  for (const instance of found) for (const link of instance.links) if (test(link)) found.add(link.to);
  return [...found];
}

/** The instances of a join that to-one steps reach, with the starts themselves. */
export const nearTo = (starts: readonly Instance[], { instances }: Join): Instance[] =>
  reached(starts, (link) => link.isToOne && instances.includes(link.to));

/** The instances of a join that lie on the far side of a link. */
export const beyond = ({ from, to }: Link, { instances }: Join): Instance[] =>
  reached([to], (link) => link.to !== from && instances.includes(link.to));

export function pathBetween(from: Instance, to: Instance, previous?: Instance): Link[] | undefined {
  if (from === to) return [];
  for (const link of from.links) {
    const rest = link.to === previous ? undefined : pathBetween(link.to, to, from);
    if (rest) return [link, ...rest];
  }
  return undefined;
}

/** The nearest instance from which to-one steps reach all the targets. */
export function sourceOf(targets: readonly Instance[], join: Join): Instance | undefined {
  const options = join.instances.map((instance) => nearTo([instance], join));
  const covering = options.filter((near) => targets.every((target) => near.includes(target)));
  return covering.sort((a, b) => a.length - b.length || +targets.includes(b[0]) - +targets.includes(a[0]))[0]?.[0];
}

/** A field, with every field that inner joins make equal to it. */
export function equalFields(field: Field, join: Join): Field[] {
  const found = [field];
  for (const { instance, column } of found) {
    for (const { to, pairs } of instance.on ? [] : instance.links) {
      const others = pairs.filter(([name]) => name === column?.name).map(([, name]) => fieldOf(to, name));
      if (join.instances.includes(to) && !to.on) found.push(...others.filter((other) => !includes(found, other)));
    }
  }
  return found;
}
