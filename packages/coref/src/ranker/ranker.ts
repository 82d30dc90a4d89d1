import { decodeModel, encodeModel } from "@espalier/io";
import { type Network, restoreWeights, simd, storeWeights, type Weights } from "@espalier/tensor";
import { Lexicon } from "../lexicon/lexicon.ts";
import { FeatureRows, type FeatureValue, type Question } from "./encoder.ts";
import { scoreOptions, type WeightName } from "./network.ts";

const FORMAT = { kind: "coref", version: 1 };

/** One value for each option of a question. */
export interface Scores {
  readonly total: Float32Array;
  /** The total without what the DCS vectors added. */
  readonly plain: Float32Array;
}

/** The trained model: its lexicon, and the network that scores a pronoun's options. */
export class Ranker {
  readonly rows: FeatureRows;
  readonly #network: Network<WeightName>;

  constructor(
    readonly lexicon: Lexicon,
    features: readonly FeatureValue[],
    weights: Weights<WeightName>,
  ) {
    this.rows = new FeatureRows(features);
    this.#network = simd.load(weights);
  }

  static fromBytes(bytes: Uint8Array, file?: string): Ranker {
    const { metadata, tensors } = decodeModel<{ features: FeatureValue[] }>(FORMAT, bytes, file);
    return new Ranker(Lexicon.fromTensors(tensors), metadata.features, restoreWeights<WeightName>(tensors));
  }

  toBytes(): Uint8Array {
    const tensors = { ...storeWeights(this.#network.weights()), ...this.lexicon.toTensors() };
    return encodeModel(FORMAT, { metadata: { features: this.rows.list }, tensors });
  }

  score(question: Question): Scores {
    return this.#network.infer((g, p) => {
      const { plain, added } = scoreOptions(g, p, [question]);
      return { total: g.read(g.add(plain, added)).data, plain: g.read(plain).data };
    });
  }
}
