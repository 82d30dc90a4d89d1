import type { Graph, Parameters, Tensor } from "@espalier/tensor";
import type { Derivation } from "./derivation.ts";
import { type Architecture, decode, encode } from "./network.ts";
import type { Input } from "./relations.ts";

export interface Traced extends Input {
  readonly states: readonly Derivation[];
  readonly actions: readonly number[];
}

/** Keeps it from certainty on the training databases, which it could not have on others. */
const SMOOTHING = 0.03;

/** The negative log probability of each example's sketch, summed. */
export function sketchLoss(g: Graph, p: Parameters, architecture: Architecture, batch: readonly Traced[]): Tensor {
  const runs = batch.map(({ states }, input) => ({ input, states }));
  const { scores } = decode(g, p, architecture, encode(g, p, architecture, batch), runs);
  return g.crossEntropy(
    scores,
    batch.flatMap(({ actions }) => actions),
    { smoothing: SMOOTHING },
  );
}
