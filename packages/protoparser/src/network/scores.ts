// Scores the actions that may come next.
import type { Tensor } from "@espalier/tensor";
import type { Attended, Encoding, Pass } from "./encoder.ts";
import type { Prototypes } from "./weights.ts";

/** Gives a row of scores for each row of the decoder's output. `utterances` says whose each row is. */
export type Scorer = (attended: Omit<Attended, "attention">, utterances: readonly number[]) => Tensor;

/** What a parser with an encoder knows of its actions, apart from its weights. */
export interface ActionLayout {
  /** For each action, its row of `shapes`. */
  readonly shapes: readonly number[];
  /** The actions that have no trained weights of their own, and so stand on their prototypes alone. */
  readonly untrained: readonly number[];
}

/** The scale at which cosines with prototypes start to count. The decoder learns to raise and lower it at each step. */
const SHARPNESS = { words: 6, sentences: 12 };
/** How fast training moves a sentence prototype. At full speed, a few updates would wipe it out. */
const REFINEMENT = 0.15;

/** `actions` holds a vector for each. */
export function linearScorer({ g }: Pass, actions: Tensor): Scorer {
  return ({ output }) => g.linear(output, actions);
}

/**
 * An action's score has three parts: how well its shape fits here, how near its prototypes are to the words that are
 * attended to and to the whole sentence, and what training has added for this one action.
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
  // A prototype from one example lies further from new sentences than one from many, and this makes up for it.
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
