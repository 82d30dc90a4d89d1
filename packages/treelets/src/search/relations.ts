import { type Condition, FAR } from "./conditions.ts";
import type { Edge, Scope } from "./scope.ts";
import type { ComparisonClause, OrderClause } from "./syntax.ts";

type Value = string | number;

const COMPARE: Readonly<Record<ComparisonClause["operator"], (a: Value, b: Value) => boolean>> = {
  "=": (a, b) => String(a) === String(b),
  "<>": (a, b) => String(a) !== String(b),
  "<": (a, b) => Number(a) < Number(b),
  "<=": (a, b) => Number(a) <= Number(b),
  ">": (a, b) => Number(a) > Number(b),
  ">=": (a, b) => Number(a) >= Number(b),
};

export function compileComparison({ left, operator, right }: ComparisonClause, scope: Scope): Condition {
  const distance = scope.distance(left);
  // A bounded distance says where to look for one node, given the other.
  if (distance?.measure === "delta" && right.kind === "number" && operator !== "<>") {
    const value = Math.max(-FAR, Math.min(FAR, right.value));
    const min = operator.includes("<") ? -FAR : operator === ">" ? Math.floor(value) + 1 : Math.ceil(value);
    const max = operator.includes(">") ? FAR : operator === "<" ? Math.ceil(value) - 1 : Math.floor(value);
    return { kind: "offset", from: distance.from, to: distance.to, min, max };
  }
  const isNumeric = operator !== "=" && operator !== "<>";
  const [first, second, compare] = [scope.read(left, isNumeric), scope.read(right, isNumeric), COMPARE[operator]];
  return {
    kind: "holds",
    variables: [...first.variables, ...second.variables],
    bind(segment, budget) {
      const [readFirst, readSecond] = [first.bind(segment, budget), second.bind(segment, budget)];
      return (columns, match) => {
        const a = readFirst(columns, match);
        const b = readSecond(columns, match);
        return a !== undefined && b !== undefined && compare(a, b);
      };
    },
  };
}

const OFFSETS: Readonly<Record<string, readonly [min: number, max: number]>> = {
  "<": [1, 1],
  "<<": [1, FAR],
  ">": [-1, -1],
  ">>": [-FAR, -1],
};

/** How the stretch of words under one edge lies to that under another, named by the operator that asks for it. */
function layout(start: number, end: number, otherStart: number, otherEnd: number): OrderClause["operator"] {
  if (end <= otherStart || otherEnd <= start) return "<>";
  if (start <= otherStart && otherEnd <= end) return ">>";
  return otherStart <= start && end <= otherEnd ? "<<" : "><";
}

export function compileOrder(clause: OrderClause, scope: Scope): Condition {
  const { left, operator, right } = clause;
  scope.context.needWordOrder(clause);
  const [leftEdge, rightEdge] = [scope.edges.get(left.text), scope.edges.get(right.text)];
  const whereEdgesLie = (
    a: Edge,
    b: Edge,
    holds: (start: number, end: number, otherStart: number, otherEnd: number) => boolean,
  ): Condition => ({
    kind: "holds",
    variables: [a.from, a.to, b.from, b.to],
    bind: () => (columns, match) => {
      const [p, q, r, s] = [columns[a.from][match], columns[a.to][match], columns[b.from][match], columns[b.to][match]];
      return holds(Math.min(p, q), Math.max(p, q), Math.min(r, s), Math.max(r, s));
    },
  });

  if (leftEdge && operator === ">>")
    return compileOrder({ ...clause, left: right, operator: "<<", right: left }, scope);
  if (leftEdge && rightEdge && operator.length === 2)
    return whereEdgesLie(leftEdge, rightEdge, (...ends) => layout(...ends) === operator);
  const from = scope.node(left);
  if (rightEdge && operator === "<<")
    return whereEdgesLie({ from, to: from }, rightEdge, (node, _, start, end) => start < node && node < end);
  const to = scope.node(right);
  if (!OFFSETS[operator]) {
    throw scope.context.fault(
      `"${operator}" relates two edges, and these are nodes.`,
      "Name edges, as in e: X -> Y.",
      clause,
    );
  }
  const [min, max] = OFFSETS[operator];
  return { kind: "offset", from, to, min, max };
}
