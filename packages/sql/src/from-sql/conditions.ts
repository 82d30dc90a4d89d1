// Says a join as conditions on the rows of one of its tables.
// Seen from customers, `JOIN orders WHERE total > 5` is `(> orders.total 5)`, and a bare `JOIN orders` is `(has orders)`.
import { COMPARISONS, TEXT_TESTS } from "../tree/query.ts";
import { beyond, nearTo, pathBetween } from "./joins.ts";
import {
  allOf,
  call,
  Fidelity,
  type Instance,
  instancesOf,
  isCall,
  type Join,
  type Link,
  partsOf,
  rowOf,
  type Term,
  type Translation,
  unsayable,
} from "./terms.ts";

/** A part of a join that hangs by a to-many step. */
export interface Branch extends Join {
  readonly entry: Link;
  /** The instance whose related rows these are, where that is not the one that `entry` starts from. */
  readonly origin?: Instance;
}

const isComparison = (term: Term) => isCall(term, ...COMPARISONS, ...TEXT_TESTS, "between", "in");

export const touches = (term: Term, instances: readonly Instance[]): boolean =>
  instancesOf(term).some((instance) => instances.includes(instance));

/** Whether a condition is false wherever the instance has no row. */
export function needsRowOf(term: Term, instance: Instance): boolean {
  if (term.kind === "has") return term.origin === instance || term.rows === instance;
  if (isCall(term, "and")) return term.operands.some((operand) => needsRowOf(operand, instance));
  if (isCall(term, "or")) return term.operands.every((operand) => needsRowOf(operand, instance));
  const isPresence = isCall(term, "not") && isCall(term.operands[0], "missing");
  const tested = isCall(term, "in") ? term.operands[0] : term;
  const isOf = (part: Term) => part.kind === "field" && part.instance === instance;
  return (isComparison(term) || isPresence || term.kind === "field") && partsOf(tested).some(isOf);
}

/** Whether `where` reads the condition as being about some one row of the branch, with no need of `has`. */
export function isFlat(term: Term, branch: Join): boolean {
  if (isCall(term, "and", "or")) return term.operands.every((operand) => isFlat(operand, branch));
  const isSimple = isComparison(term) && partsOf(term).every(({ kind }) => kind !== "aggregate" && kind !== "has");
  const instances = instancesOf(term);
  return isSimple && instances.length > 0 && instances.every((instance) => branch.instances.includes(instance));
}

/** Whether another link takes the same step. Flat conditions on the two would be read as being about one row. */
export const hasTwin = (link: Link): boolean =>
  link.from.links.some((other) => other !== link && other.to.table === link.to.table);

export const isThere = (instance: Instance): Term => call("not", call("missing", rowOf(instance)));

/** The branches that hang from the `near` instances, each with the conditions that speak of it. */
export function branchesOf(near: readonly Instance[], join: Join): Branch[] {
  const entries = near
    .flatMap(({ links }) => links)
    .filter(({ to }) => join.instances.includes(to) && !near.includes(to));
  const branches = entries.map((entry) => {
    const instances = beyond(entry, join);
    return { entry, instances, conditions: join.conditions.filter((term) => touches(term, instances)) };
  });
  const placed = branches.flatMap(({ conditions }) => conditions);
  return new Set(placed).size < placed.length ? unsayable("a condition on two sets of related rows") : branches;
}

export const without = (join: Join, parts: readonly Join[]): Join => ({
  instances: join.instances.filter((instance) => !parts.some(({ instances }) => instances.includes(instance))),
  conditions: join.conditions.filter((term) => !parts.some(({ conditions }) => conditions.includes(term))),
});

/** That there is a row of the branch. */
export function hasRowOf(branch: Branch, translation: Translation): Term {
  const { entry, origin = entry.from } = branch;
  const { to } = entry;
  const inner = conditionsAt([to], branch, translation);
  // A table that only leads to another need not be named.
  const [only] = inner;
  const isPassage = inner.length === 1 && only.kind === "has" && !instancesOf(only.where).includes(to);
  return isPassage ? { ...only, origin } : { kind: "has", origin, rows: to, where: allOf(inner) };
}

/**
 * The conditions under which a row of `known[0]` is part of a row of the join.
 * The other known instances are those on the way to it, whose rows are given. `avoidsFlat` writes `has` throughout.
 */
export function conditionsAt(
  known: readonly Instance[],
  join: Join,
  translation: Translation,
  avoidsFlat = false,
): Term[] {
  const [near, own] = [nearTo(known, join), nearTo(known.slice(0, 1), join)];
  const branches = branchesOf(near, join);
  const conditions = [...without(join, branches).conditions];
  for (const branch of branches) {
    if (branch.entry.to.on) {
      if (branch.conditions.length) unsayable("a condition on the rows of an outer join");
      continue;
    }
    const inner = conditionsAt([branch.entry.to], branch, translation);
    const isTwin = hasTwin(branch.entry);
    const canBeFlat = inner.length > 0 && !isTwin && !avoidsFlat && inner.every((term) => isFlat(term, branch));
    conditions.push(...(canBeFlat ? inner : [hasRowOf(branch, translation)]));
  }
  conditions.sort((a, b) => rankIn(join, a) - rankIn(join, b));

  // A to-one step never drops a row, but an inner join does.
  for (const instance of near.filter((one) => !known.includes(one)).reverse()) {
    if (instance.on?.length) unsayable("a condition in an outer join to one row");
    const link = pathBetween(known[0], instance)?.at(-1);
    if (!link || instance.on || link.isTotal || translation.fidelity < Fidelity.exact) continue;
    const further = beyond(link, join);
    if (!conditions.some((term) => further.some((one) => needsRowOf(term, one)))) {
      const has: Term = { kind: "has", origin: link.from, rows: instance };
      conditions.push(own.includes(instance) ? has : isThere(instance));
    }
  }
  return conditions;
}

/** Conditions keep the order in which they were written. */
function rankIn({ conditions }: Join, term: Term): number {
  return conditions.includes(term) ? conditions.indexOf(term) : conditions.length;
}
