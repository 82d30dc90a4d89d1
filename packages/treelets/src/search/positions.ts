import type { Budget } from "../budget.ts";
import { NONE } from "../store/derive.ts";
import type { Graph } from "../store/graph.ts";
import type { Segment } from "../store/segment.ts";
import { stepFrom } from "../store/steps.ts";

/** The steps charged to the budget for each edge that is followed. */
const STEPS_PER_EDGE = 20;

/**
 * Returns a function that gives how many words `to` comes after `from` (negative if it comes before).
 * Between phrases the distance is that of their nearest words, and is 0 if one contains the other.
 */
export function deltaReader(segment: Segment): (from: number, to: number) => number {
  if (segment.kind === "dependency") return (from, to) => to - from;
  const { firstWord, lastWord } = segment.wordSpans;
  return (from, to) => Math.max(firstWord[to] - lastWord[from], 0) - Math.max(firstWord[from] - lastWord[to], 0);
}

/** A function that says whether edges of any layer lead from one node to another. A node reaches itself. */
export function reachability(graph: Graph, budget: Budget): (from: number, to: number) => boolean {
  const [{ firstChild, nextSibling }, toTarget] = [
    graph.shapeAt("source").childSteps,
    graph.shapeAt("target").toParent,
  ];
  let [start, reached] = [NONE, new Set<number>()];
  return (from, to) => {
    if (from === start) return reached.has(to);
    [start, reached] = [from, new Set([from])];
    // Breadth-first search: iterating a `Set` also visits the nodes that are added during the loop.
    for (const node of reached) {
      for (let edge = stepFrom(node, firstChild); edge !== NONE; edge = stepFrom(edge, nextSibling)) {
        reached.add(edge + toTarget[edge]);
        budget.spend(STEPS_PER_EDGE);
      }
    }
    return reached.has(to);
  };
}
