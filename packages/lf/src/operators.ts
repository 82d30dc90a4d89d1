// The operators of the lambda calculus: what a form's reader, its SQL and a dialogue must agree on.
import type { Notation } from "./notation.ts";
import type { Term } from "./term.ts";

export const TOTALS = ["count", "sum", "avg", "min", "max"] as const;

export interface Operator {
  /** A lambda or selection returns things or columns of them, a total an aggregate, and a quantifier a truth value. */
  readonly kind: "lambda" | "selection" | "total" | "quantifier";
  /** Whether the result is expected to be a single thing, as with `the` and `argmax`. */
  readonly singular?: true;
  /** The sort direction. An operator that has one takes a sort key after its condition. */
  readonly order?: "ascending" | "descending";
  /** Whether the operator takes the number of results to keep before its condition, as `top` does. */
  readonly counted?: true;
}

export const OPERATORS: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ["lambda", { kind: "lambda" }],
  ["λ", { kind: "lambda" }],
  ["select", { kind: "selection" }],
  ["the", { kind: "selection", singular: true }],
  ["argmax", { kind: "selection", order: "descending", singular: true }],
  ["argmin", { kind: "selection", order: "ascending", singular: true }],
  ["top", { kind: "selection", order: "descending", counted: true }],
  ["bottom", { kind: "selection", order: "ascending", counted: true }],
  ["descending", { kind: "selection", order: "descending" }],
  ["ascending", { kind: "selection", order: "ascending" }],
  ...TOTALS.map((total) => [total, { kind: "total" }] as const),
  ["exists", { kind: "quantifier" }],
  ["forall", { kind: "quantifier" }],
]);

/** Looks up the operator that a node's label names, whether the node binds a variable or takes lambdas. */
export function operatorOf({ label, children }: Term, notation: Notation): Operator | undefined {
  return children.length > 0 ? OPERATORS.get(notation.symbol(label).name) : undefined;
}

/** A node's children, without a binder's variable and its type. */
export function operandsOf({ children }: Term): Term[] {
  return children.filter(({ role }) => role !== "declaration" && role !== "keyword");
}
