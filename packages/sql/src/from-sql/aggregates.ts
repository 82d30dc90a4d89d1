// Turns an aggregate over joined rows into one over the rows of a single table.
// Over `customers JOIN orders`, `count(*)` is `(count orders)`, since the join has one row for each order.
import { operandsOf } from "../tree/query.ts";
import { type Branch, conditionsAt, needsRowOf, touches } from "./conditions.ts";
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
  rowOf,
  type Term,
  type Translation,
  untranslatable,
} from "./terms.ts";

export type TableAggregate = AggregateTerm & { readonly rows: Instance; readonly value: Term };

/** Whether the join has at most one row for each row of the instance. */
const isFinest = (instance: Instance, { instances }: Join) =>
  reached([instance], (link) => link.isSingle && instances.includes(link.to)).length === instances.length;

/**
 * Guesses the table whose rows `count(*)` counts, where the join repeats the rows of every table. It prefers one that
 * has no condition.
 */
function likelyCounted(join: Join, own: Instance | undefined): Instance | undefined {
  const reachedOnly = (instance: Instance) => nearTo([instance], join).slice(1);
  const leaves = join.instances.filter((one) => !join.instances.flatMap(reachedOnly).includes(one));
  if (own && leaves.includes(own)) return own;
  return leaves.find((leaf) => !join.conditions.some((term) => touches(term, [leaf]))) ?? own ?? leaves[0];
}

/** Chooses the table whose rows are aggregated. The join's conditions are not yet part of the result. */
export function overOneTable(aggregate: AggregateTerm, join: Join, { fidelity }: Translation): TableAggregate {
  const { select: _, ...rest } = aggregate;
  const { name, value, where } = rest;
  const isExact = fidelity >= Fidelity.exact;
  const countOf = (rows: Instance, ...tests: Term[]): TableAggregate => {
    return { ...rest, name: "count", value: rowOf(rows), where: allOf([...operandsOf("and", where), ...tests]), rows };
  };
  if (value && instancesOf(value).length === 0) untranslatable("an aggregate of a constant");
  const own = value && (sourceOf(instancesOf(value), join) ?? untranslatable("an aggregate of unrelated columns"));
  const isKey = value?.kind === "field" && own?.table.key.join() === value.column?.name;
  if (own && name === "count-distinct" && isKey) return countOf(own);
  const ignoresRepeats = name === "min" || name === "max" || name === "count-distinct";
  if (value && own && (ignoresRepeats || (name !== "count" && !isExact))) return { ...rest, value, rows: own };

  const finest = [own, sourceOf(join.instances, join), ...join.instances].find((one) => one && isFinest(one, join));
  const rows = finest ?? ((!isExact && likelyCounted(join, own)) || untranslatable("two sets of related rows"));
  // SQL would also aggregate the row of NULLs that an outer join gives for no match.
  if (isExact && rows.on && own !== rows && !(where && needsRowOf(where, rows))) untranslatable("an outer join");
  if (!value) return countOf(rows);
  if (name !== "count") return { ...rest, value, rows, isPerRow: rows !== own };
  const isPresent = value.kind === "field" && (!isNullable(value) || equalFields(value, join).length > 1);
  if (isPresent && (own === rows || !own?.on)) return countOf(rows);
  if (own === rows) return { ...rest, value, rows };
  return isExact ? countOf(rows, call("not", call("missing", value))) : countOf(rows);
}

/** The instances on the path from an aggregate's table back to the first table of its branch. */
export function wayBack(rows: Instance, { entry }: Branch): Instance[] {
  return [rows, ...(pathBetween(rows, entry.to) ?? []).map(({ to }) => to)];
}

/** Copies the join's conditions into the aggregate's own `where`, except those that the query's `where` already has. */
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
  // If the aggregate's own condition is on a table beyond a to-many step, merge it with the join's conditions, so that
  // both test the same row.
  const conditions = own.some((term) => touches(term, far))
    ? conditionsAt(known, { ...join, conditions: [...join.conditions, ...own] }, translation)
    : [...conditionsAt(known, join, translation).filter((term) => !isShared(term)), ...own];
  return { ...aggregate, where: allOf(conditions) };
}

/** Translates an aggregate in a correlated subquery into an aggregate over the outer row's related rows. */
export function overBranch(aggregate: AggregateTerm, branch: Branch, translation: Translation): Term {
  const inner = overOneTable(aggregate, branch, translation);
  return {
    ...restricted(inner, wayBack(inner.rows, branch), branch, translation),
    origin: branch.origin ?? branch.entry.from,
  };
}
