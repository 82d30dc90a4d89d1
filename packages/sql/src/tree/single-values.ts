// Keeps a subquery that stands for one value from giving an arbitrary one of several.
//   (= orders.total (query ...)), where the subquery has two totals  ->  (in orders.total (query ...))
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/trees";
import { formOf, printQuery, readQuery } from "./form.ts";
import { SET_OPERATORS, type Select, type SetOperation } from "./query.ts";
import { isOneRow, sortKeysOf } from "./select.ts";
import type { TypedQuery } from "./typed.ts";
import type { HasSeveral } from "./units.ts";
import { usesOf } from "./uses.ts";

/**
 * Returns the query unchanged if each scalar subquery has at most one value, and otherwise with `=` changed to `in`.
 * Rejects with an `InputError` if there is no such `=` to change.
 */
export async function withSingleValues(
  query: Select | SetOperation,
  typed: TypedQuery,
  hasSeveral: HasSeveral,
): Promise<Select | SetOperation> {
  for (const { value, operator } of usesOf(typed)) {
    if (value.kind !== "subquery" || value.aggregate || operator === "in" || hasFirstRow(value.query)) continue;
    if (!(await hasSeveral(value.query))) continue;
    const mended = readQuery(equalityAsMembership(formOf(query))) as Select | SetOperation;
    if (printQuery(mended) !== printQuery(query)) return mended;
    throw new InputError("a part of this query stands for one value, and has several.", {
      remedy: "Say which is meant, such as the highest or the lowest.",
    });
  }
  return query;
}

const hasFirstRow = (query: TypedQuery) =>
  isOneRow(query) || (query.kind === "query" && (sortKeysOf(query).length > 0 || query.limit === 1));

const isUnsortedQuery = ({ label, children }: Tree) =>
  ["query", ...SET_OPERATORS].includes(label) && children.every((clause) => clause.label !== "order");

function equalityAsMembership({ label, children }: Tree): Tree {
  const parts = children.map(equalityAsMembership);
  if ((label !== "=" && label !== "!=") || !parts.some(isUnsortedQuery)) return { label, children: parts };
  const membership = { label: "in", children: isUnsortedQuery(parts[1]) ? parts : parts.toReversed() };
  if (label === "=") return membership;
  // Exclude missing values too, because `!=` is false for them, like any comparison.
  const either = { label: "or", children: [membership, { label: "missing", children: [membership.children[0]] }] };
  return { label: "not", children: [either] };
}
