// ProtoParser, pre-trained on many databases. It treats each table and column of a new database as a new predicate.
import { decodeModel, encodeModel } from "@espalier/io";
import { type Network, restoreWeights, simd, storeWeights, type Weights } from "@espalier/tensor";
import type { Calibration } from "../confidence/calibration.ts";
import type { Architecture, Shape } from "./network.ts";
import { type Input, relationsOf } from "./relations.ts";
import { type Hypothesis, search } from "./search.ts";
import { type Situation, tokensOf } from "./tokens.ts";

export interface PretrainedModel {
  readonly shape: Shape;
  /** The names of the token features, in the order of their embeddings. */
  readonly features: readonly string[];
  /** The networks of an ensemble. */
  readonly members: readonly Weights[];
  /** The checksum of the encoder whose vectors it reads. */
  readonly encoder: string;
  /** Gives a candidate's chance of being right. It is fitted after the weights. */
  readonly calibration?: Calibration;
}

const FORMAT = { kind: "pretrained parser", version: 1 };

/** Merges an ensemble's weights into one set, prefixing each name with its member's number. */
const together = (members: readonly Weights[]): Weights =>
  Object.fromEntries(
    members.flatMap((own, at) => Object.entries(own).map(([name, value]) => [`${at}/${name}`, value])),
  );

function apart<Value>(all: Readonly<Record<string, Value>>): Record<string, Value>[] {
  const members: Record<string, Value>[] = [];
  for (const [path, value] of Object.entries(all)) {
    const [at, name] = path.split("/");
    members[Number(at)] ??= {};
    members[Number(at)][name] = value;
  }
  return members;
}

export function pretrainedToBytes({ members, ...metadata }: PretrainedModel, { quantise = true } = {}): Uint8Array {
  return encodeModel(FORMAT, { metadata, tensors: storeWeights(together(members), { quantise }) });
}

export function pretrainedFromBytes(bytes: Uint8Array, file?: string): PretrainedModel {
  const { metadata, tensors } = decodeModel<Omit<PretrainedModel, "members">>(FORMAT, bytes, file);
  return { ...metadata, members: apart(restoreWeights(tensors)) };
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
    const weights = together(model.members);
    this.#network = simd.load(weights, { frozen: Object.keys(weights) });
  }

  /** Whether training saw a word often enough to give it an embedding. */
  knows(word: string): boolean {
    return this.#architecture.features.has(`word ${word}`);
  }

  /** The likeliest sketches, best first. */
  parse(situation: Situation, beam = BEAM): Hypothesis[] {
    return this.#network.infer((g, p) => search(g, apart(p), this.#architecture, inputOf(situation), beam));
  }
}
