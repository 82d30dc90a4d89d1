// The encoder's first layers, tuned for pronouns by low-rank adapters (Hu et al., 2022). Its own weights do not change.
import { type EncoderModel, transform } from "@espalier/encoder";
import {
  type Graph,
  gaussian,
  type Parameters,
  pickRows,
  type Random,
  type Tensor,
  type Weights,
  zeros,
} from "@espalier/tensor";

const RANK = 16;
/** Makes the adapters learn more slowly than the ranker's new weights, with which they share a learning rate. */
const ADAPTER_GAIN = 0.4;
const DROPOUT = 0.1;

/** The encoder's output. Each tensor has a row for each token, one passage after another. */
export interface EncodedPassages {
  readonly vectors: Tensor;
  /** For each layer: queries, keys and values. */
  readonly attends: readonly Tensor[];
}

/** The encoder's own weights for the layers that `architecture` counts. They stay frozen while the adapters learn. */
export function layerWeights({ weights, architecture }: EncoderModel): Weights {
  const isNeeded = (name: string) =>
    /^(positions|norm)\b/.test(name) || Number.parseInt(name, 10) < architecture.layers;
  return Object.fromEntries(Object.entries(weights).filter(([name]) => isNeeded(name)));
}

export const firstLayers = (model: EncoderModel, layers: number): EncoderModel => ({
  ...model,
  architecture: { ...model.architecture, layers },
});

/** Makes an adapter (two thin matrices) for each linear map. Their product is zero, so at first they change nothing. */
export function initialAdapters(model: EncoderModel, random: Random): Weights {
  const maps = Object.entries(layerWeights(model)).filter(([name, { rows }]) => name.endsWith(".weight") && rows > 1);
  return Object.fromEntries(
    maps.flatMap(([name, { rows, cols }]) => [
      [name.replace("weight", "down"), gaussian(RANK, cols, 1 / Math.sqrt(cols), random)],
      [name.replace("weight", "up"), zeros(rows, RANK)],
    ]),
  );
}

export function encodePassages(
  g: Graph,
  p: Parameters,
  { weights, architecture }: EncoderModel,
  passages: readonly (readonly number[])[],
): EncodedPassages {
  const { rows, cols, data } = pickRows(weights.tokens, passages.flat());
  const tokens = { embeddings: g.constant(rows, cols, data), lengths: passages.map(({ length }) => length) };
  const attends: Tensor[] = [];
  const vectors = transform(g, p, architecture, tokens, DROPOUT, (name, input, plain) => {
    const adapted = g.linear(g.scale(g.linear(input, p[`${name}.down`]), ADAPTER_GAIN), p[`${name}.up`], plain);
    if (name.endsWith("attend")) attends.push(adapted);
    return adapted;
  });
  return { vectors, attends };
}
