// Turns an aggregate over joined rows into one over the rows of a table.
// Over `customers JOIN orders`, `count(*)` is `(count orders)`, since that is the finest table.
import { type Branch, conditionsAt, touches } from "./conditions.ts";
import { equalFields, nearTo, pathBetween, reached, sourceOf } from "./joins.ts";
import {
  type AggregateTerm,
  allOf,
  call,
  Fidelity,
  type Instance,
  instancesOf,
  isNullable,
  type Join,
  operandsOf,
  rowOf,
  type Term,
  type Translation,
  unsayable,
} from "./terms.ts";

export type TableAggregate = AggregateTerm & { readonly rows: Instance; readonly value: Term };

/** Whether the join has at most one row for each row of the instance. */
const isFinest = (instance: Instance, { instances }: Join) =>
  reached([instance], (link) => link.isSingle && instances.includes(link.to)).length === instances.length;

/** Chooses the table whose rows are aggregated. The join's conditions are not yet part of the result. */
export function overOneTable(aggregate: AggregateTerm, join: Join, { fidelity }: Translation): TableAggregate {
  const { select: _, ...rest } = aggregate;
  const { name, value } = rest;
  const isExact = fidelity >= Fidelity.exact;
  const own = value && (sourceOf(instancesOf(value), join) ?? unsayable("an aggregate of unrelated columns"));
  const finest = sourceOf(join.instances, join) ?? join.instances.find((instance) => isFinest(instance, join));
  const rowsOf = (rows: Instance, where = rest.where) => ({
    ...rest,
    name: "count" as const,
    value: rowOf(rows),
    where,
    rows,
  });
  if (value && instancesOf(value).length === 0) unsayable("an aggregate of a constant");

  if (value && own && name !== "count") {
    const isKey = value.kind === "field" && value.column && own.table.key.join() === value.column.name;
    if (name === "count-distinct" && isKey) return rowsOf(own);
    const ignoresRepeats = name === "min" || name === "max" || name === "count-distinct";
    const rows = ignoresRepeats || !isExact || isFinest(own, join) ? own : finest;
    return rows
      ? { ...rest, value, rows, isPerRow: rows !== own }
      : unsayable("an aggregate over two sets of related rows");
  }

  const leaves = join.instances.filter((one) =>
    join.instances.every((other) => other === one || !nearTo([other], join).includes(one)),
  );
  const rows = own && isFinest(own, join) ? own : (finest ?? (isExact ? undefined : (own ?? leaves.at(-1))));
  if (!rows) return unsayable("a count of two sets of related rows");
  // A row that an outer join matches with nothing would count as one.
  const isOuter = (instance: Instance | undefined) => instance?.on !== undefined;
  if (isExact && isOuter(rows) && own !== rows && !rest.where) unsayable("a count of the rows of an outer join");
  if (!value) return rowsOf(rows);
  const isPresent = value.kind === "field" && (!isNullable(value) || equalFields(value, join).length > 1);
  if (isPresent && (own === rows || !isOuter(own))) return rowsOf(rows);
  if (own === rows) return { ...rest, value, rows };
  return rowsOf(
    rows,
    isExact ? allOf([...operandsOf("and", rest.where), call("not", call("missing", value))]) : rest.where,
  );
}

/** The instances from an aggregate's own back to the first of its branch. */
export function wayBack(rows: Instance, { entry }: Branch): Instance[] {
  return [rows, ...(pathBetween(rows, entry.to) ?? []).map(({ to }) => to)];
}

/** Gives an aggregate the conditions of the join as its own, except those that the query's `where` already has. */
export function restricted(
  aggregate: TableAggregate,
  known: readonly Instance[],
  join: Join,
  translation: Translation,
  isShared: (term: Term) => boolean = () => false,
): TableAggregate {
  const own = operandsOf("and", aggregate.where);
  const near = nearTo(known, join);
  const far = join.instances.filter((instance) => !near.includes(instance));
  // Its own condition on related rows must be about the same rows as the join's.
  const conditions = own.some((term) => touches(term, far))
    ? conditionsAt(known, { ...join, conditions: [...join.conditions, ...own] }, translation)
    : [...conditionsAt(known, join, translation).filter((term) => !isShared(term)), ...own];
  return { ...aggregate, where: allOf(conditions) };
}

/** An aggregate over the rows that a correlated subquery relates to a row outside it. */
export function overBranch(aggregate: AggregateTerm, branch: Branch, translation: Translation): Term {
  const inner = overOneTable(aggregate, branch, translation);
  return {
    ...restricted(inner, wayBack(inner.rows, branch), branch, translation),
    origin: branch.origin ?? branch.entry.from,
  };
}
