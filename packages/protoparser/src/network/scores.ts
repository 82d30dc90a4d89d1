// Scores the actions that may come next.
import type { Tensor } from "@espalier/tensor";
import type { Attended, Encoding, Pass } from "./encoder.ts";
import type { Prototypes } from "./weights.ts";

/** Scores all actions for each row of the decoder's output. `utterances` gives the utterance index of each row. */
export type Scorer = (attended: Omit<Attended, "attention">, utterances: readonly number[]) => Tensor;

/** What `prototypeScorer` needs to know about the actions, besides the weights. */
export interface ActionLayout {
  /** For each action, its row in the `shapes` table. Actions that differ only in their symbol share a row. */
  readonly shapes: readonly number[];
  /** The actions that have no trained weights of their own, and are scored only by their shapes and prototypes. */
  readonly untrained: readonly number[];
}

/** The initial multipliers of the cosines with prototypes. A learned gate scales them up or down at each step. */
const SHARPNESS = { words: 6, sentences: 12 };
/** Scales down training's corrections to a sentence prototype. At full size, a few updates would wipe it out. */
const REFINEMENT = 0.15;

/** Scores each action by the dot product of the decoder's output with that action's row of `actions`. */
export function linearScorer({ g }: Pass, actions: Tensor): Scorer {
  return ({ output }) => g.linear(output, actions);
}

/**
 * Scores each action as the sum of three parts: how well its shape fits here, how similar its prototypes are to the
 * attended words and to the whole sentence, and a trained term for this action alone.
 */
export function prototypeScorer(
  { g, p }: Pass,
  encoding: Encoding,
  { shapes, untrained }: ActionLayout,
  prototypes: Prototypes<Tensor> = { words: p["prototypes.words"], sentences: p["prototypes.sentences"] },
): Scorer {
  const isTrained = new Float32Array(shapes.length).fill(1);
  for (const action of untrained) isTrained[action] = 0;
  const trained = g.constant(1, shapes.length, isTrained);
  const byShape = g.gather(p.shapes, shapes);
  const sentences = encoding.sentences as Tensor;
  const refined = g.scale(g.mul(g.linear(sentences, p.refinements), trained), REFINEMENT);
  const bySentence = g.linear(sentences, prototypes.sentences, refined);
  // Give untrained actions a learned bonus: a prototype from one example has lower cosines than one from many.
  const allowance = g.mul(g.scale(trained, -1, 1), g.scale(p.allowance, 0.1));

  return ({ output, reading }, utterances) => {
    const gates = g.linear(output, p["gate.weight"], p["gate.bias"]);
    const gated = (cosines: Tensor, gate: number, sharpness: number) =>
      g.mul(cosines, g.scale(g.sigmoid(g.slice(gates, gate, 1)), 2 * sharpness));
    const nearness = g.add(
      gated(g.linear(reading as Tensor, prototypes.words), 0, SHARPNESS.words),
      gated(g.add(g.gather(bySentence, utterances), allowance), 1, SHARPNESS.sentences),
    );
    return g.add(g.linear(output, byShape, nearness), g.mul(g.linear(output, p.actions), trained));
  };
}
