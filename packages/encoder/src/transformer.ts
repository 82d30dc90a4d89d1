// BERT's layers as a function on a graph, which serves inference and fine-tuning alike.
import type { Graph, Indices, Parameters, Tensor } from "@espalier/tensor";

export interface Architecture {
  readonly layers: number;
  readonly heads: number;
  /** What layer normalisation adds to the variance. */
  readonly epsilon: number;
}

/** The tokens of several sequences, one after another with no padding. */
export interface TokenBatch {
  /** A row for each token, from the `tokens` table. */
  readonly embeddings: Tensor;
  readonly lengths: readonly number[];
}

/**
 * A vector for each token, in its context. `p` holds a `positions` table, a `norm`, and for each layer `0.`, `1.` and
 * so on the linear maps `attend` (to queries, keys and values), `merge`, `widen` and `narrow`, and two more norms.
 * `adapt` may change what each linear map gives, which tunes the model without touching its weights.
 */
export function transform(
  g: Graph,
  p: Parameters,
  { layers, heads, epsilon }: Architecture,
  { embeddings, lengths }: TokenBatch,
  dropout = 0,
  adapt = (_map: string, _input: Tensor, output: Tensor) => output,
): Tensor {
  const linear = (x: Tensor, name: string) => adapt(name, x, g.linear(x, p[`${name}.weight`], p[`${name}.bias`]));
  const norm = (x: Tensor, name: string) => g.layerNorm(x, p[`${name}.weight`], p[`${name}.bias`], epsilon);
  const positions: Indices = lengths.flatMap((length) => Array.from({ length }, (_, position) => position));
  let x = g.dropout(norm(g.add(embeddings, g.gather(p.positions, positions)), "norm"), dropout);
  for (let layer = 0; layer < layers; layer++) {
    const attended = g.selfAttention(linear(x, `${layer}.attend`), lengths, heads);
    x = norm(g.add(x, g.dropout(linear(attended, `${layer}.merge`), dropout)), `${layer}.merge.norm`);
    const wide = g.gelu(linear(x, `${layer}.widen`));
    x = norm(g.add(x, g.dropout(linear(wide, `${layer}.narrow`), dropout)), `${layer}.narrow.norm`);
  }
  return x;
}
