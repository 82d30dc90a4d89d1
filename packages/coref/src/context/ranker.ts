// The ranker that reads context. It takes the pronouns that the fast one is not sure of.
import type { Encoder, EncoderModel } from "@espalier/encoder";
import { decodeModel, encodeModel } from "@espalier/io";
import {
  type Graph,
  type Matrix,
  type Network,
  restoreWeights,
  simd,
  storeWeights,
  type Weights,
} from "@espalier/tensor";
import type { Discourse } from "../discourse/discourse.ts";
import type { SecondOpinion } from "../ranker/decision.ts";
import { questionEncoder } from "../ranker/encoder.ts";
import { FeatureRows, type FeatureValue } from "../ranker/rows.ts";
import { encodePassages, firstLayers, layerWeights } from "./adapted-encoder.ts";
import { evidenceOf } from "./evidence.ts";
import { scoreInContext } from "./network.ts";
import { type Context, contextsIn } from "./passages.ts";

const FORMAT = { kind: "context ranker", version: 1 };

interface Metadata {
  readonly features: readonly FeatureValue[];
  /** How many of the encoder's layers it reads. */
  readonly layers: number;
}

const constantOf = (g: Graph, { rows, cols, data }: Matrix) => g.constant(rows, cols, data);

export class ContextRanker {
  readonly #rows: FeatureRows;
  readonly #model: EncoderModel;
  readonly #network: Network;

  /** `encoder` must be the one that it was trained with. */
  constructor(
    private readonly encoder: Encoder,
    private readonly metadata: Metadata,
    private readonly weights: Weights,
  ) {
    this.#rows = new FeatureRows(metadata.features);
    this.#model = firstLayers(encoder.model, metadata.layers);
    const all = { ...layerWeights(this.#model), ...weights };
    this.#network = simd.load(all, { frozen: Object.keys(all) });
  }

  static fromBytes(bytes: Uint8Array, encoder: Encoder, file?: string): ContextRanker {
    const { metadata, tensors } = decodeModel<Metadata>(FORMAT, bytes, file);
    return new ContextRanker(encoder, metadata, restoreWeights(tensors));
  }

  toBytes(): Uint8Array {
    return encodeModel(FORMAT, { metadata: this.metadata, tensors: storeWeights(this.weights, { quantise: true }) });
  }

  /** Returns a function that scores the pronouns of one document again. */
  reading(discourse: Discourse): SecondOpinion {
    const contextOf = contextsIn(discourse.document, this.encoder);
    const encode = questionEncoder(this.#rows, discourse);
    const weigh = this.#evidenceReader();
    return (anaphor) => {
      const context = contextOf(anaphor);
      if (!context) return undefined;
      const [question, evidence] = [encode(anaphor), weigh(context)];
      return (fit) =>
        this.#network.infer(
          (g, p) => g.read(scoreInContext(g, p, [{ ...question, fit }], constantOf(g, evidence))).data,
        );
    };
  }

  /** Returns a function from a context to its evidence. It encodes a passage once for all the pronouns that share it. */
  #evidenceReader(): (context: Context) => Matrix {
    let latest: { passage: Context["passage"]; matrices: Matrix[] } | undefined;
    return (context) =>
      this.#network.infer((g, p) => {
        const { passage } = context;
        if (latest?.passage !== passage) {
          const { vectors, attends } = encodePassages(g, p, this.#model, [passage]);
          latest = { passage, matrices: [vectors, ...attends].map((each) => g.read(each)) };
        }
        const [vectors, ...attends] = latest.matrices.map((each) => constantOf(g, each));
        return g.read(
          evidenceOf(g, p, [{ ...context, start: 0 }], { vectors, attends }, this.#model.architecture.heads),
        );
      });
  }
}
