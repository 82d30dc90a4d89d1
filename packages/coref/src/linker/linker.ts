// The model that links names and noun phrases to earlier entities, and tells an entity's type.
import type { DcsVectors } from "@espalier/dcs";
import { decodeModel, encodeModel } from "@espalier/io";
import { restoreWeights, storeWeights } from "@espalier/tensor";
import type { Discourse, Referent } from "../discourse/discourse.ts";
import type { Entity } from "../discourse/entities.ts";
import type { Phrase } from "../discourse/phrases.ts";
import type { Question } from "../ranker/encoder.ts";
import type { WeightName } from "../ranker/network.ts";
import { OptionScorer } from "../ranker/ranker.ts";
import type { FeatureRows, FeatureValue } from "../ranker/rows.ts";
import { Antecedents, type NounCandidate } from "./candidates.ts";
import { earlierFeatures, linkFeatures, nounFeatures, noveltyFeatures, typeFeatures } from "./features.ts";

export const ENTITY_TYPES = ["person", "organisation", "place", "other"] as const;
export type EntityType = (typeof ENTITY_TYPES)[number];

const FORMAT = { kind: "linker", version: 1 };
const GROUPS = { name: 0, noun: 1, type: 2 };

export class Linker extends OptionScorer {
  static fromBytes(bytes: Uint8Array, file?: string): Linker {
    const { metadata, tensors } = decodeModel<{ features: FeatureValue[] }>(FORMAT, bytes, file);
    return new Linker(metadata.features, restoreWeights<WeightName>(tensors));
  }

  toBytes(): Uint8Array {
    return encodeModel(FORMAT, {
      metadata: { features: this.rows.list },
      tensors: storeWeights(this.weights(), { quantise: true }),
    });
  }

  probabilities(question: Question): number[] {
    const scores = [...this.score(question)];
    const top = Math.max(...scores);
    const weights = scores.map((score) => Math.exp(score - top));
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  }
}

/** The linker's input for one phrase. Option 0 is that the phrase is a new entity; the rest are its candidates. */
export interface NounQuestion extends Question {
  readonly candidates: readonly NounCandidate[];
}

/** Encodes one document's noun phrases as input for the linker. Call `record` with each mention, in order. */
export class NounEncoder {
  readonly #antecedents = new Antecedents();
  readonly #read;

  constructor(
    rows: FeatureRows,
    private readonly vectors?: DcsVectors,
  ) {
    const [own, earlier, link, fresh, novelty] = ["own", "earlier", "link", "new", "novelty"].map((name) =>
      rows.reader(name),
    );
    this.#read = { own, earlier, link, fresh, novelty, types: ENTITY_TYPES.map((type) => rows.reader(type)) };
  }

  record(referent: Referent): void {
    this.#antecedents.record(referent);
  }

  /** Encodes the choice of an earlier entity for a phrase. Returns undefined if there are no candidates. */
  link(phrase: Phrase, discourse: Discourse): NounQuestion | undefined {
    const candidates = phrase.kind === "question" ? [] : this.#antecedents.candidatesFor(phrase);
    if (candidates.length === 0) return undefined;
    const wording = this.#antecedents.wordingOf(phrase);
    const { own, earlier, link, fresh, novelty } = this.#read;
    const features = nounFeatures(wording);
    const comparison = { discourse, wording, candidates, vectors: this.vectors };
    return {
      candidates,
      group: phrase.kind === "name" ? GROUPS.name : GROUPS.noun,
      shared: own(features),
      phrases: [fresh(features), ...candidates.map(({ closest }) => earlier(earlierFeatures(closest)))],
      pairs: [
        novelty(noveltyFeatures(wording, candidates)),
        ...candidates.map((_, at) => link(linkFeatures(comparison, at))),
      ],
    };
  }

  type(phrase: Phrase, entity: Entity): Question {
    const features = typeFeatures(this.#antecedents.wordingOf(phrase), entity);
    const pairs = this.#read.types.map((read) => read(features));
    return { group: GROUPS.type, shared: [], phrases: pairs.map(() => []), pairs };
  }
}

export interface NounLink {
  readonly entity: Entity;
  readonly probability: number;
}

export function likeliestLink(linker: Linker, question: NounQuestion): NounLink | undefined {
  const [fresh, ...probabilities] = linker.probabilities(question);
  const probability = Math.max(...probabilities);
  const { entity } = question.candidates[probabilities.indexOf(probability)];
  return probability > fresh ? { entity, probability } : undefined;
}
