// ProtoParser, trained once on many databases. Each table and column of another is a new predicate to it.
import { decodeModel, encodeModel } from "@espalier/io";
import { type Network, restoreWeights, simd, storeWeights, type Weights } from "@espalier/tensor";
import type { Calibration } from "../confidence/calibration.ts";
import type { Architecture, Shape } from "./network.ts";
import { type Input, relationsOf } from "./relations.ts";
import { type Hypothesis, search } from "./search.ts";
import { type Situation, tokensOf } from "./tokens.ts";

export interface PretrainedModel {
  readonly shape: Shape;
  /** In the order of their embeddings. */
  readonly features: readonly string[];
  readonly weights: Weights;
  /** The checksum of the encoder whose vectors it reads. */
  readonly encoder: string;
  /** Gives a candidate's chance of being right. It is fitted after the weights. */
  readonly calibration?: Calibration;
}

const FORMAT = { kind: "pretrained parser", version: 1 };

export function pretrainedToBytes({ weights, ...metadata }: PretrainedModel, { quantise = true } = {}): Uint8Array {
  return encodeModel(FORMAT, { metadata, tensors: storeWeights(weights, { quantise }) });
}

export function pretrainedFromBytes(bytes: Uint8Array, file?: string): PretrainedModel {
  const { metadata, tensors } = decodeModel<Omit<PretrainedModel, "weights">>(FORMAT, bytes, file);
  return { ...metadata, weights: restoreWeights(tensors) };
}

export function architectureOf({ shape, features }: Pick<PretrainedModel, "shape" | "features">): Architecture {
  return { ...shape, features: new Map(features.map((feature, row) => [feature, row])) };
}

export function inputOf(situation: Situation): Input {
  const tokens = tokensOf(situation);
  return { tokens, ...relationsOf(situation, tokens) };
}

const BEAM = 8;

export class PretrainedParser {
  readonly #architecture: Architecture;
  readonly #network: Network;

  constructor(readonly model: PretrainedModel) {
    this.#architecture = architectureOf(model);
    this.#network = simd.load(model.weights, { frozen: Object.keys(model.weights) });
  }

  /** Whether training saw a word often enough to give it an embedding. */
  knows(word: string): boolean {
    return this.#architecture.features.has(`word ${word}`);
  }

  /** The likeliest sketches, best first. */
  parse(situation: Situation, beam = BEAM): Hypothesis[] {
    return this.#network.infer((g, p) => search(g, p, this.#architecture, inputOf(situation), beam));
  }
}
