import type { Budget } from "../budget.ts";
import type { EdgeEnd } from "../store/graph.ts";
import type { Segment } from "../store/segment.ts";
import type { Feature } from "./features.ts";

/** The index of a column in the table of partial matches. Columns hold segment rows, except `TREE` and `origin`. */
export type Variable = number;

/** The column that holds each match's tree. */
export const TREE: Variable = 0;

export type Columns = readonly Int32Array[];

/** A value computed from a match once `variables` are bound. `bind` returns the function for one segment. */
export interface Reading<Value> {
  readonly variables: readonly Variable[];
  bind(segment: Segment, budget: Budget): (columns: Columns, match: number) => Value;
}

export interface ValueTest {
  readonly feature: Feature;
  accepts(value: string | undefined): boolean;
  /** All the values that the test accepts, if the request lists them. */
  readonly values?: readonly string[];
  /** True if the test runs a regular expression. It is then applied lazily, only to values that the search meets. */
  readonly isSlow: boolean;
}

/** What the clauses of a request are compiled to. */
export type Condition =
  /** The node passes all the tests of some alternative. */
  | { readonly kind: "node"; readonly node: Variable; readonly alternatives: readonly (readonly ValueTest[])[] }
  | {
      readonly kind: "parent" | "ancestor" | "ancestorOrSelf" | "distinct";
      readonly from: Variable;
      readonly to: Variable;
      /** Set when `to` is an edge's row in a `Graph`. It says whether `from` must be that edge's source or target. */
      readonly end?: EdgeEnd;
    }
  /** `to` stands from `min` to `max` rows after `from`. */
  | {
      readonly kind: "offset";
      readonly from: Variable;
      readonly to: Variable;
      readonly min: number;
      readonly max: number;
    }
  | { readonly kind: "projective"; readonly negated: boolean }
  | ({ readonly kind: "holds" } & Reading<boolean>)
  | { readonly kind: "exists"; readonly block: Block; readonly negated: boolean };

export interface Block {
  /** The nodes that this block binds. */
  readonly variables: readonly Variable[];
  /** The variables of enclosing blocks that this block reads. */
  readonly uses: readonly Variable[];
  /** The column that says which match of the enclosing block is being extended. */
  readonly origin: Variable;
  readonly conditions: readonly Condition[];
}

/** Stands for an unlimited distance. It exceeds any sentence's length, but is still a small integer to V8. */
export const FAR = 2 ** 20;

export function variablesOf(condition: Condition): readonly Variable[] {
  switch (condition.kind) {
    case "node":
      return [condition.node];
    case "projective":
      return [TREE];
    case "holds":
      return condition.variables;
    case "exists":
      return condition.block.uses;
    default:
      return [condition.from, condition.to];
  }
}
