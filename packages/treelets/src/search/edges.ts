import { ABSENT } from "../store/vocabulary.ts";
import type { Condition, ValueTest, Variable } from "./conditions.ts";
import type { Context } from "./context.ts";
import type { Scope } from "./scope.ts";
import type { Clause, FeatureTest } from "./syntax.ts";

/** A `Graph` has rows for both nodes and edges. This test accepts only the nodes. */
export const IS_NO_EDGE: ValueTest = {
  feature: { column: "edge", read: (entry) => entry || undefined, entriesOf: () => [ABSENT] },
  accepts: (label) => label === undefined,
  values: [""],
  isSlow: false,
};

export function labelled(row: Variable, tests: readonly FeatureTest[], context: Context): Condition {
  return { kind: "node", node: row, alternatives: [tests.map((test) => context.edgeTest(test))] };
}

/** Compiles a clause like `e: X -[obj]-> Y`. In a `Graph` the edge is bound too, so parallel edges each match. */
export function compileEdge(clause: Clause & { kind: "edge" }, scope: Scope, unnamed: () => Variable): Condition[] {
  const { context } = scope;
  const [from, to] = [scope.node(clause.from), scope.node(clause.to)];
  const row = context.hasEdgeRows ? unnamed() : to;
  if (clause.name) scope.declareEdge(clause.name, { from, to, row });
  const label = labelled(row, clause.tests, context);
  if (!context.hasEdgeRows) return [{ kind: "parent", from, to }, label];
  return [
    { kind: "parent", from, to: row, end: "source" },
    { kind: "parent", from: to, to: row, end: "target" },
    label,
  ];
}

/** Compiles `X -[obj]-> *` or `* -[obj]-> X`. These test that such an edge exists, and bind no new node. */
export function compileLooseEdge(clause: Clause & { kind: "outgoing" | "incoming" }, scope: Scope): Condition[] {
  const { context } = scope;
  const [node, any] = [scope.node(clause.kind === "outgoing" ? clause.from : clause.to), scope.newVariable()];
  const exists = (...conditions: Condition[]): Condition => ({
    kind: "exists",
    block: scope.block([any], conditions),
    negated: false,
  });
  if (clause.kind === "incoming" && !context.hasEdgeRows)
    return [labelled(node, clause.tests, context), exists({ kind: "parent", from: any, to: node })];
  const end = !context.hasEdgeRows ? undefined : clause.kind === "outgoing" ? "source" : "target";
  return [exists({ kind: "parent", from: node, to: any, end }, labelled(any, clause.tests, context))];
}
