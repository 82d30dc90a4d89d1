import type { MentionKind } from "./discourse/phrases.ts";

export interface Mention {
  /** Indexes `Document.sentences`. */
  readonly sentence: number;
  /** The IDs of its head word, and of the first and last word of the whole phrase. */
  readonly word: number;
  readonly first: number;
  readonly last: number;
  readonly text: string;
  /** A "question" is a wh-phrase, such as "which planet". */
  readonly kind: MentionKind;
}

/** An entity that a pronoun may refer to. */
export interface Candidate {
  /** Its likeliest mention, which may be another pronoun. */
  readonly mention: Mention;
  /** The noun phrase that this mention's chain leads back to. */
  readonly antecedent: Mention | null;
  readonly probability: number;
  /** The natural logarithm of the probability. */
  readonly score: number;
  /** What the DCS vectors added: without them, the score would be `score - dcs`. */
  readonly dcs: number;
}

export interface Resolution {
  readonly pronoun: Mention;
  /** An "it" that stands for nothing, as in "it is raining". */
  readonly dummy: boolean;
  /** The earlier mention that was chosen. There is none if the pronoun comes first, as in "On her way, Mia fell". */
  readonly link: Mention | null;
  readonly antecedent: Mention | null;
  /** The probability that `antecedent` is right, all the way along the chain; without one, that `link` is. */
  readonly confidence: number;
  /** The best whole name of the antecedent's entity, fit to stand in the pronoun's place. */
  readonly name: Mention | null;
  /** The probability that the link is right, and that `name` is that entity's too. */
  readonly nameConfidence: number;
  /** Numbers the entities of a document's pronouns from 1. */
  readonly entity: number | null;
  /** Best first. */
  readonly candidates: readonly Candidate[];
}
