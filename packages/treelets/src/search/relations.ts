import { type Condition, FAR } from "./conditions.ts";
import { numberOf } from "./features.ts";
import { deltaReader } from "./positions.ts";
import { type Edge, pairReading, type Scope } from "./scope.ts";
import type { ComparisonClause, OrderClause } from "./syntax.ts";

type Value = string | number;

const COMPARE: Readonly<Record<ComparisonClause["operator"], (a: Value, b: Value) => boolean>> = {
  "=": (a, b) => String(a) === String(b),
  "<>": (a, b) => String(a) !== String(b),
  "<": (a, b) => numberOf(a) < numberOf(b),
  "<=": (a, b) => numberOf(a) <= numberOf(b),
  ">": (a, b) => numberOf(a) > numberOf(b),
  ">=": (a, b) => numberOf(a) >= numberOf(b),
};

export function compileComparison({ left, operator, right }: ComparisonClause, scope: Scope): Condition[] {
  const distance = scope.distance(left);
  // A bound on `delta` becomes an offset condition, by which the planner can find one node from the other.
  if (distance?.measure === "delta" && right.kind === "number" && operator !== "<>") {
    const value = Math.max(-FAR, Math.min(FAR, right.value));
    const min = operator.includes("<") ? -FAR : operator === ">" ? Math.floor(value) + 1 : Math.ceil(value);
    const max = operator.includes(">") ? FAR : operator === "<" ? Math.ceil(value) - 1 : Math.floor(value);
    return standsAfter(distance, min, max, scope);
  }
  const isNumeric = operator !== "=" && operator !== "<>";
  const [first, second, compare] = [scope.read(left, isNumeric), scope.read(right, isNumeric), COMPARE[operator]];
  return [
    {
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
    },
  ];
}

/** The conditions for `to` to come between `min` and `max` words after `from`. */
function standsAfter({ from, to }: Edge, min: number, max: number, { context }: Scope): Condition[] {
  if (context.bank.kind === "dependency") return [{ kind: "offset", from, to, min, max }];
  const inRange = pairReading(from, to, (segment) => {
    const delta = deltaReader(segment);
    return (first, second) => delta(first, second) >= min && delta(first, second) <= max;
  });
  // Phrases are stored in preorder, so row order shows which comes first, but not how many words apart they are.
  return [
    { kind: "offset", from, to, min: min > 0 ? min : -FAR, max: max < 0 ? max : FAR },
    { kind: "holds", ...inRange },
  ];
}

const OFFSETS: Readonly<Record<string, readonly [min: number, max: number]>> = {
  "<": [1, 1],
  "<<": [1, FAR],
  ">": [-1, -1],
  ">>": [-FAR, -1],
};

/** How two edges' spans lie, as an operator: disjoint `<>`, covering `>>`, covered `<<` or crossing `><`. */
function layout(start: number, end: number, otherStart: number, otherEnd: number): OrderClause["operator"] {
  if (end <= otherStart || otherEnd <= start) return "<>";
  if (start <= otherStart && otherEnd <= end) return ">>";
  return otherStart <= start && end <= otherEnd ? "<<" : "><";
}

export function compileOrder(clause: OrderClause, scope: Scope): Condition[] {
  const { left, operator, right } = clause;
  const [leftEdge, rightEdge] = [scope.edges.get(left.text), scope.edges.get(right.text)];
  if (leftEdge || rightEdge) scope.context.requireDependencyTrees(clause);
  const whereEdgesLie = (
    a: Edge,
    b: Edge,
    holds: (start: number, end: number, otherStart: number, otherEnd: number) => boolean,
  ): Condition[] => [
    {
      kind: "holds",
      variables: [a.from, a.to, b.from, b.to],
      bind: () => (columns, match) => {
        const [p, q, r, s] = [
          columns[a.from][match],
          columns[a.to][match],
          columns[b.from][match],
          columns[b.to][match],
        ];
        return holds(Math.min(p, q), Math.max(p, q), Math.min(r, s), Math.max(r, s));
      },
    },
  ];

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
  return standsAfter({ from, to }, ...OFFSETS[operator], scope);
}
