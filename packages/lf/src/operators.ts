// The operators of the lambda calculus: what a form's reader, its SQL and a dialogue must agree on.
import type { Notation } from "./notation.ts";
import type { Term } from "./term.ts";

export const TOTALS = ["count", "sum", "avg", "min", "max"] as const;

export interface Operator {
  /** A lambda and a selection denote some of the things that they range over, or columns of them. */
  readonly kind: "lambda" | "selection" | "total" | "quantifier";
  /** Whether it expects one thing. */
  readonly singular?: true;
  /** With an order, a key follows its condition. */
  readonly order?: "ascending" | "descending";
  /** Whether the number of things to keep comes before its condition. */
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

/** The operator that a node is named after, whether it binds a variable or takes lambdas. */
export function operatorOf({ label, children }: Term, notation: Notation): Operator | undefined {
  return children.length > 0 ? OPERATORS.get(notation.symbol(label).name) : undefined;
}

/** A node's children, without a binder's variable and its type. */
export function operandsOf({ children }: Term): Term[] {
  return children.filter(({ role }) => role !== "declaration" && role !== "keyword");
}
