// What only training needs of the pre-trained parser's network: its starting weights and its loss.
import {
  type Architecture,
  type Derivation,
  decode,
  encode,
  type Input,
  PRODUCTIONS,
  RELATION_KINDS,
  SLOT_FEATURES,
} from "@espalier/protoparser/pretrained";
import {
  filled,
  type Graph,
  matrix,
  type Parameters,
  type Random,
  type Tensor,
  type Weights,
  xavier,
  zeros,
} from "@espalier/tensor";

export function startingWeights({ width, layers, heads, inputWidth, features }: Architecture, random: Random): Weights {
  const weights: Record<string, Weights[string]> = {};
  const noise = (rows: number, cols: number, size: number) =>
    matrix(
      rows,
      cols,
      Float32Array.from({ length: rows * cols }, () => size * (2 * random.next() - 1)),
    );
  const linear = (name: string, outputs: number, inputs: number) => {
    weights[`${name}.weight`] = xavier(outputs, inputs, random);
    weights[`${name}.bias`] = zeros(1, outputs);
  };
  const norm = (name: string) => {
    weights[`${name}.weight`] = filled(1, width, 1);
    weights[`${name}.bias`] = zeros(1, width);
  };
  linear("input", width, inputWidth);
  for (let layer = 0; layer < layers; layer++) {
    linear(`${layer}.attend`, 3 * width, width);
    linear(`${layer}.merge`, width, width);
    linear(`${layer}.widen`, 2 * width, width);
    linear(`${layer}.narrow`, width, 2 * width);
    norm(`${layer}.attend.norm`);
    norm(`${layer}.widen.norm`);
    weights[`${layer}.relations`] = noise(heads, RELATION_KINDS, 0.1);
  }
  norm("norm");
  for (const level of [0, 1]) {
    linear(`lstm${level}`, 4 * width, 2 * width);
    weights[`lstm${level}.recurrent`] = xavier(4 * width, width, random);
    linear(`query${level}`, width, width);
  }
  linear("state", width, 3 * width);
  linear("pointer", width, width);
  linear("production", PRODUCTIONS.length, width);
  linear("gates", 2, width);
  linear("pending", width, 2 * width);
  linear("attention.covered", 1, width);
  linear("pointer.covered", 1, width);
  return {
    ...weights,
    features: noise(features.size, width, 0.25),
    actions: noise(PRODUCTIONS.length, width, 1),
    slots: noise(SLOT_FEATURES, width, 0.6),
    focus: zeros(RELATION_KINDS, 1),
  };
}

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
