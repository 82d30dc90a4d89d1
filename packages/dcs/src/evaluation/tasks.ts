import { addScaled, dot } from "@espalier/tensor";
import type { DcsVectors } from "../vectors.ts";
import { type Accuracy, accuracyOf } from "./accuracy.ts";
import type { Choice, Choices, Filler } from "./choices.ts";

const DEPTHS = [0, 1, 2, "all"] as const;

export type Depth = (typeof DEPTHS)[number];

const TASKS = [
  { task: "PD", choices: "plain", showsWord: true },
  { task: "CSPD", choices: "linked", showsWord: true },
  { task: "CSPD-X", choices: "linked", showsWord: false },
  { task: "CSPD-swap", choices: "swapped", showsWord: true },
] as const;

export interface TaskResult extends Accuracy {
  readonly task: (typeof TASKS)[number]["task"];
  /** How many edges from the verb are composed into the slot. */
  readonly targetDepth: Depth;
  /** How many edges from the filler are composed into it. */
  readonly contextDepth: Depth;
}

/** Scores closer than rounding can tell apart are a tie. */
const TIE = 1e-6;

/** The accuracy of any scorer, given by how much it prefers each true filler to its rival. */
export function choiceAccuracy(documents: number, choices: readonly Choice[], margins: readonly number[]): Accuracy {
  const tallies = Array.from({ length: documents }, () => ({ right: 0, total: 0 }));
  choices.forEach(({ document }, index) => {
    tallies[document].right += Math.abs(margins[index]) < TIE ? 0.5 : Number(margins[index] > 0);
    tallies[document].total++;
  });
  return accuracyOf(tallies);
}

/** Pseudo-disambiguation and its context-sensitive kinds, at every pair of depths. */
export function evaluateChoices(vectors: DcsVectors, all: Choices): TaskResult[] {
  const limit = (depth: Depth) => (depth === "all" ? undefined : depth);
  return TASKS.flatMap(({ task, choices: kind, showsWord }) => {
    const choices = all[kind];
    const compose = ({ node, from }: Filler, depth: Depth) =>
      vectors[showsWord ? "answer" : "context"](node, { depth: limit(depth), from });
    const differences = DEPTHS.map((depth) =>
      choices.map(({ filler, rival }) => addScaled(compose(filler, depth), compose(rival, depth), -1)),
    );
    return DEPTHS.flatMap((targetDepth) => {
      const slots = choices.map(({ slot, edge }) => vectors.slot(slot, { depth: limit(targetDepth), edges: [edge] }));
      return DEPTHS.map((contextDepth, column) => {
        const margins = slots.map((slot, index) => dot(slot, differences[column][index]));
        return { task, targetDepth, contextDepth, ...choiceAccuracy(all.documents, choices, margins) };
      });
    });
  });
}
