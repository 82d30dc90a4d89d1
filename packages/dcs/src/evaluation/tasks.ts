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
  /** The slot's vector includes the words up to this many edges from the verb. */
  readonly targetDepth: Depth;
  /** The filler's vector includes the words up to this many edges from the filler. */
  readonly contextDepth: Depth;
}

/** Two scores that differ by less than this are a tie, since the difference may be rounding error. */
const TIE = 1e-6;

/** Computes a scorer's accuracy from its `margins`: for each choice, the true filler's score minus the false one's. */
export function choiceAccuracy(documents: number, choices: readonly Choice[], margins: readonly number[]): Accuracy {
  const tallies = Array.from({ length: documents }, () => ({ right: 0, total: 0 }));
  choices.forEach(({ document }, index) => {
    tallies[document].right += Math.abs(margins[index]) < TIE ? 0.5 : Number(margins[index] > 0);
    tallies[document].total++;
  });
  return accuracyOf(tallies);
}

/** Scores pseudo-disambiguation (PD) and its context-sensitive variants (CSPD), at every target and context depth. */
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
