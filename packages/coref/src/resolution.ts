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
  /** Whether the pronoun is an "it" that refers to nothing, as in "it is raining". */
  readonly dummy: boolean;
  /** The earlier mention that was chosen. There is none if the pronoun comes first, as in "On her way, Mia fell". */
  readonly link: Mention | null;
  readonly antecedent: Mention | null;
  /** The probability that `antecedent` is right, over every link of the chain; without one, that `link` is right. */
  readonly confidence: number;
  /** The best full name of the antecedent's entity, suitable for replacing the pronoun. */
  readonly name: Mention | null;
  /** The probability that the link is right and that `name` really names the linked entity. */
  readonly nameConfidence: number;
  /** The number of the pronoun's entity, counted from 1 in each document. */
  readonly entity: number | null;
  /** The entities that the pronoun may refer to, best first. */
  readonly candidates: readonly Candidate[];
}
