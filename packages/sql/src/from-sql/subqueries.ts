// Translates a subquery to `has` or an aggregate where it can:
// `id IN (SELECT customer_id FROM orders)` becomes `(has orders)`.

import type { Select, SetOperation } from "../tree/query.ts";
import { operandsOf } from "../tree/query.ts";
import { overBranch } from "./aggregates.ts";
import { type Block, isGrouped, valuesOf } from "./block.ts";
import { type Branch, hasRowOf } from "./conditions.ts";
import { connect } from "./joins.ts";
import type { Output, Scope } from "./scope.ts";
import { selectOf } from "./select.ts";
import {
  aggregatesOf,
  call,
  Fidelity,
  type Instance,
  instancesOf,
  isNullable,
  type Join,
  mapLeaves,
  number,
  type Term,
  type Translation,
  untranslatable,
} from "./terms.ts";

/** A parsed query with its column names. A SELECT is held as a `block`, and a set operation as a finished `tree`. */
export type ParsedQuery = { readonly names: readonly (string | undefined)[] } & (
  | { readonly block: Block; readonly tree?: undefined }
  | { readonly block?: undefined; readonly tree: Select | SetOperation }
);

export const treeOf = ({ block, tree }: ParsedQuery, translation: Translation): Select | SetOperation =>
  tree ?? selectOf(block, translation, "part");

export const subqueryOf = (parsed: ParsedQuery, translation: Translation): Term => ({
  kind: "subquery",
  query: treeOf(parsed, translation),
});

export const outputsOf = (parsed: ParsedQuery, translation: Translation): Output[] =>
  parsed.names.map((name, at) => ({
    name,
    value: parsed.block?.show[at] ?? (at === 0 ? subqueryOf(parsed, translation) : undefined),
  }));

export const isLimited = ({ limit, offset }: Block): boolean => limit !== undefined || offset !== undefined;

/** Whether a SELECT gives just one row for each of its joined rows. */
export const isPlain = (block: Block): boolean =>
  !isGrouped(block) && !isLimited(block) && block.join.instances.length > 0;

const outerInstancesOf = (scope: Scope | undefined): Instance[] =>
  scope ? [...scope.instances, ...outerInstancesOf(scope.outer)] : [];

const isCorrelated = (block: Block, scope: Scope) =>
  [...block.join.conditions, ...valuesOf(block)]
    .flatMap(instancesOf)
    .some((instance) => outerInstancesOf(scope).includes(instance));

/** Links a subquery's tables to the outer query's, as a branch. Undefined if no equality connects them. */
export function branchOf(join: Join, outer: readonly Instance[], translation: Translation, isKeysOnly = false) {
  const linked = connect([outer, join.instances], join.conditions, translation, isKeysOnly);
  const entry = join.instances
    .flatMap(({ links }) => links)
    .find(({ to }) => {
      return linked.instances.includes(to) && !join.instances.includes(to);
    });
  const link = entry?.to.links.find(({ to }) => to === entry.from);
  if (!link) return undefined;
  // If the link goes through a shared parent table, the origin is still the outer query's instance.
  const origin = [link.from, ...link.from.links.map(({ to }) => to)].find((instance) => outer.includes(instance));
  return { entry: link, origin, instances: join.instances, conditions: linked.conditions } satisfies Branch;
}

export function existenceOf(parsed: ParsedQuery, scope: Scope): Term {
  const { block } = parsed;
  const { translation } = scope;
  if (!block || !isCorrelated(block, scope)) {
    const rows: Term = { kind: "aggregate", name: "count", value: subqueryOf(parsed, translation) };
    return call(">", rows, number(0));
  }
  const branch = isPlain(block) && branchOf(block.join, outerInstancesOf(scope), translation);
  return branch ? hasRowOf(branch, translation) : untranslatable("this EXISTS");
}

export function membershipOf(value: Term, parsed: ParsedQuery, scope: Scope): Term {
  const { block } = parsed;
  const { translation } = scope;
  if (block && isPlain(block) && block.show.length === 1) {
    const isTied = isCorrelated(block, scope);
    const join = { ...block.join, conditions: [call("=", value, block.show[0]), ...block.join.conditions] };
    const branch = branchOf(join, outerInstancesOf(scope), translation, !isTied);
    if (branch) return hasRowOf(branch, translation);
  }
  return call("in", value, subqueryOf(parsed, translation));
}

export function scalarOf(parsed: ParsedQuery, scope: Scope): Term {
  const { block } = parsed;
  const { translation } = scope;
  if (block?.join.instances.length === 0 && !block.join.conditions.length && !isLimited(block)) return block.show[0];
  if (!block || !isCorrelated(block, scope)) return subqueryOf(parsed, translation);
  const isTotal =
    aggregatesOf(block.show).length > 0 && !block.keys.length && !block.having.length && !isLimited(block);
  const branch = isTotal && branchOf(block.join, outerInstancesOf(scope), translation);
  return branch ? overRelatedRows(block.show[0], branch, translation) : untranslatable("this correlated subquery");
}

export const overRelatedRows = (term: Term, branch: Branch, translation: Translation): Term =>
  mapLeaves(term, (leaf) =>
    aggregatesOf([leaf]).length && leaf.kind === "aggregate" ? overBranch(leaf, branch, translation) : leaf,
  );

/** Flattens `SELECT ... FROM (subquery)` into one query. The outer terms are already written in the inner one's columns. */
export function merged(outer: Block, select: number, inner: ParsedQuery, translation: Translation): ParsedQuery {
  const { block } = inner;
  const conditions = outer.join.conditions;
  const isOwn = (term: Term) => term.kind === "aggregate" && term.select === select;
  const isTotal = aggregatesOf(outer.show).some(isOwn);
  if (outer.keys.length || outer.having.length || (!isTotal && aggregatesOf(valuesOf(outer)).some(isOwn))) {
    untranslatable("groups of groups");
  }
  const filtered = (tests: readonly Term[]): Block => {
    if (!block || (isLimited(block) && tests.length)) return untranslatable("a condition on the rows of this subquery");
    if (isGrouped(block)) return { ...block, having: [...block.having, ...tests] };
    return { ...block, join: { ...block.join, conditions: [...block.join.conditions, ...tests] } };
  };

  if (!isTotal) {
    const changesRows = outer.order.length > 0 || outer.isDistinct || isLimited(outer);
    if (!block && !changesRows && !conditions.length && inner.names.length === 1 && outer.show.length === 1) {
      if (outer.show[0].kind === "subquery") return inner;
    }
    const rows = filtered(conditions);
    if (isLimited(rows) && changesRows) untranslatable("an order of the first rows of another");
    const isNarrower = rows.isDistinct && outer.show.length < rows.show.length;
    const repeatsMatter = isLimited(rows) || isLimited(outer) || translation.fidelity >= Fidelity.exact;
    if (isNarrower && repeatsMatter && !outer.isDistinct) untranslatable("a part of distinct rows");
    const { show, limit = rows.limit, offset = rows.offset } = outer;
    const order = outer.order.length ? outer.order : rows.order;
    return {
      names: [],
      block: { ...rows, show, order, limit, offset, isDistinct: outer.isDistinct || rows.isDistinct },
    };
  }

  const total = (leaf: Term): Term => {
    if (leaf.kind !== "aggregate" || !isOwn(leaf)) return leaf;
    const tests = [...conditions, ...operandsOf("and", leaf.where)];
    const { name, value } = leaf;
    const skipsMissing = name === "count" && value?.kind === "field" && isNullable(value);
    if (skipsMissing && translation.fidelity >= Fidelity.exact) tests.push(call("not", call("missing", value)));
    if (!block && !tests.length && (leaf.value?.kind ?? "subquery") === "subquery") {
      return { kind: "aggregate", name, value: subqueryOf(inner, translation) };
    }
    const rows = filtered(tests);
    const first = name === "count" ? undefined : leaf.value;
    const show = !first ? rows.show : rows.isDistinct ? [first, ...rows.show] : [first];
    const order = isLimited(rows) ? rows.order : [];
    return { kind: "aggregate", name, value: subqueryOf({ names: [], block: { ...rows, show, order } }, translation) };
  };
  const show = outer.show.map((term) => mapLeaves(term, total));
  return { names: [], block: { ...outer, join: { instances: [], conditions: [] }, show, order: [] } };
}
