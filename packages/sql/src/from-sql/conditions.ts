// Expresses a join as conditions on the rows of one of its tables.
// Seen from customers, `JOIN orders WHERE total > 5` is `(> orders.total 5)`, and a bare `JOIN orders` is `(has
// orders)`.
import { COMPARISONS, partsOf, TEXT_TESTS } from "../tree/query.ts";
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
  rowOf,
  type Term,
  type Translation,
  untranslatable,
} from "./terms.ts";

/** The part of a join that lies beyond a to-many step, such as a customer's orders and their items. */
export interface Branch extends Join {
  readonly entry: Link;
  /** The instance that these rows are related to, if that is not `entry.from`. */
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

/**
 * Whether a condition is "flat": it can stand in `where` with no `has` around it, and still means "for some row of the
 * branch".
 */
export function isFlat(term: Term, branch: Join): boolean {
  if (isCall(term, "and", "or")) return term.operands.every((operand) => isFlat(operand, branch));
  const isSimple =
    isComparison(term) && partsOf<Term>(term).every(({ kind }) => kind !== "aggregate" && kind !== "has");
  const instances = instancesOf(term);
  return isSimple && instances.length > 0 && instances.every((instance) => branch.instances.includes(instance));
}

/**
 * Whether a link's source is joined to the same table twice. Without `has`, conditions on the two would be taken to
 * test one row.
 */
export const hasTwin = (link: Link): boolean =>
  link.from.links.some((other) => other !== link && other.to.table === link.to.table);

export const rowExists = (instance: Instance): Term => call("not", call("missing", rowOf(instance)));

/** The branches that start at the `near` instances, each with the conditions that use it. */
export function branchesOf(near: readonly Instance[], join: Join): Branch[] {
  const entries = near
    .flatMap(({ links }) => links)
    .filter(({ to }) => join.instances.includes(to) && !near.includes(to));
  const branches = entries.map((entry) => {
    const instances = beyond(entry, join);
    return { entry, instances, conditions: join.conditions.filter((term) => touches(term, instances)) };
  });
  const placed = branches.flatMap(({ conditions }) => conditions);
  return new Set(placed).size < placed.length ? untranslatable("a condition on two sets of related rows") : branches;
}

export const without = (join: Join, parts: readonly Join[]): Join => ({
  instances: join.instances.filter((instance) => !parts.some(({ instances }) => instances.includes(instance))),
  conditions: join.conditions.filter((term) => !parts.some(({ conditions }) => conditions.includes(term))),
});

/** Makes the `has` condition that a branch has at least one row. */
export function hasRowOf(branch: Branch, translation: Translation): Term {
  const { entry, origin = entry.from } = branch;
  const { to } = entry;
  const inner = conditionsAt([to], branch, translation);
  // `(has orders (has items))` is written `(has items)`.
  const [only] = inner;
  const isPassage = inner.length === 1 && only.kind === "has" && !instancesOf(only.where).includes(to);
  return isPassage ? { ...only, origin } : { kind: "has", origin, rows: to, where: allOf(inner) };
}

/**
 * Expresses a join as the conditions under which a row of `known[0]` appears in it. The rest of `known` are the
 * instances on the path to it, whose rows are already fixed. With `avoidsFlat`, every branch is written as a `has`.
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
      if (branch.conditions.length) untranslatable("a condition on the rows of an outer join");
      continue;
    }
    const inner = conditionsAt([branch.entry.to], branch, translation);
    const isTwin = hasTwin(branch.entry);
    const canBeFlat = inner.length > 0 && !isTwin && !avoidsFlat && inner.every((term) => isFlat(term, branch));
    conditions.push(...(canBeFlat ? inner : [hasRowOf(branch, translation)]));
  }
  conditions.sort((a, b) => rankIn(join, a) - rankIn(join, b));

  // An inner join drops a row whose foreign key matches nothing, but a to-one step keeps it. So add a `has`.
  for (const instance of near.filter((one) => !known.includes(one)).reverse()) {
    if (instance.on?.length) untranslatable("a condition in an outer join to one row");
    const link = pathBetween(known[0], instance)?.at(-1);
    if (!link || instance.on || link.isTotal || translation.fidelity < Fidelity.exact) continue;
    const further = beyond(link, join);
    if (!conditions.some((term) => further.some((one) => needsRowOf(term, one)))) {
      const has: Term = { kind: "has", origin: link.from, rows: instance };
      conditions.push(own.includes(instance) ? has : rowExists(instance));
    }
  }
  return conditions;
}

/** A sort key that keeps conditions in the order they were written, with new ones last. */
function rankIn({ conditions }: Join, term: Term): number {
  return conditions.includes(term) ? conditions.indexOf(term) : conditions.length;
}
