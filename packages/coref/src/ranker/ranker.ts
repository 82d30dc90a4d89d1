import { decodeModel, encodeModel } from "@espalier/io";
import { type Network, restoreWeights, simd, storeWeights, type Weights } from "@espalier/tensor";
import { Lexicon } from "../lexicon/lexicon.ts";
import type { Question } from "./encoder.ts";
import { scoreFit, scoreOptions, type WeightName } from "./network.ts";
import { FeatureRows, type FeatureValue } from "./rows.ts";

const FORMAT = { kind: "coref", version: 1 };

/** A network that scores the options of a question, with the features that it knows. */
export class OptionScorer {
  readonly rows: FeatureRows;
  readonly #network: Network<WeightName>;

  constructor(features: readonly FeatureValue[], weights: Weights<WeightName>) {
    this.rows = new FeatureRows(features);
    this.#network = simd.load(weights);
  }

  weights(): Weights<WeightName> {
    return this.#network.weights();
  }

  /** Gives a score for each option of a question. */
  score(question: Question): Float32Array {
    return this.#network.infer((g, p) => g.read(scoreOptions(g, p, [question])).data);
  }

  /** The DCS vectors' contribution to each option's score. */
  scoreFit(question: Question, fit: readonly number[]): Float32Array {
    return this.#network.infer((g, p) => g.read(scoreFit(g, p, [question], fit)).data);
  }
}

/** The model that scores a pronoun's options, with its lexicon. */
export class Ranker extends OptionScorer {
  constructor(
    readonly lexicon: Lexicon,
    features: readonly FeatureValue[],
    weights: Weights<WeightName>,
  ) {
    super(features, weights);
  }

  static fromBytes(bytes: Uint8Array, file?: string): Ranker {
    const { metadata, tensors } = decodeModel<{ features: FeatureValue[] }>(FORMAT, bytes, file);
    return new Ranker(Lexicon.fromTensors(tensors), metadata.features, restoreWeights<WeightName>(tensors));
  }

  toBytes(): Uint8Array {
    const tensors = { ...storeWeights(this.weights()), ...this.lexicon.toTensors() };
    return encodeModel(FORMAT, { metadata: { features: this.rows.list }, tensors });
  }
}
