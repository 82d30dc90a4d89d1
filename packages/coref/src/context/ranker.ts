// The ranker that reads context. It takes the pronouns that the fast one is not sure of.
import { decodeModel, encodeModel } from "@espalier/io";
import { type Network, restoreWeights, simd, storeWeights, type Weights } from "@espalier/tensor";
import type { Discourse } from "../discourse/discourse.ts";
import type { SecondOpinion } from "../ranker/decision.ts";
import { questionEncoder } from "../ranker/encoder.ts";
import { FeatureRows, type FeatureValue } from "../ranker/rows.ts";
import { contextsIn } from "./features.ts";
import { scoreInContext } from "./network.ts";
import type { PassageEncoder } from "./passages.ts";

const FORMAT = { kind: "context ranker", version: 1 };

interface Metadata {
  readonly features: readonly FeatureValue[];
  /** How many of the encoder's layers it reads. */
  readonly layers: number;
}

export class ContextRanker {
  readonly #rows: FeatureRows;
  readonly #network: Network;

  /** `encoder` must be the one that it was trained with. */
  constructor(
    private readonly encoder: PassageEncoder,
    private readonly metadata: Metadata,
    weights: Weights,
  ) {
    this.#rows = new FeatureRows(metadata.features);
    this.#network = simd.load(weights, { frozen: Object.keys(weights) });
  }

  static fromBytes(bytes: Uint8Array, encoder: PassageEncoder, file?: string): ContextRanker {
    const { metadata, tensors } = decodeModel<Metadata>(FORMAT, bytes, file);
    return new ContextRanker(encoder, metadata, restoreWeights(tensors));
  }

  toBytes(): Uint8Array {
    const tensors = storeWeights(this.#network.weights(), { quantise: true });
    return encodeModel(FORMAT, { metadata: this.metadata, tensors });
  }

  /** For the pronouns of one document. */
  reading(discourse: Discourse): SecondOpinion {
    const contextOf = contextsIn(discourse.document, this.encoder, this.metadata.layers);
    const encode = questionEncoder(this.#rows, discourse);
    return (anaphor) => {
      const context = contextOf(anaphor);
      if (!context) return undefined;
      const question = { ...encode(anaphor), context };
      return (fit) => this.#network.infer((g, p) => g.read(scoreInContext(g, p, [{ ...question, fit }])).data);
    };
  }
}
