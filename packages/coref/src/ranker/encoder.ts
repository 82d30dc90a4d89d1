import type { Anaphor, Discourse } from "../discourse/discourse.ts";
import { Grade, type Phrase } from "../discourse/phrases.ts";
import { rememberRecent } from "../recent.ts";
import { nullFeatures, phraseFeatures, slotFeatures } from "./features.ts";
import { pairFeatures } from "./pair-features.ts";
import type { FeatureRows } from "./rows.ts";
import { agree, slotOf } from "./slot.ts";

/** The indices of the two options before a pronoun's candidates: it is a dummy, or its antecedent is not listed. */
export const DUMMY = 0;
export const UNLISTED = 1;
export const NULL_OPTIONS = 2;

export type Rows = readonly number[];

/** A pronoun and its options, encoded for the network as row numbers in the table of feature weights. */
export interface Question {
  /** Which output weights to use: 0 for "he" and "she", which share all their weights; 1 for "it"; 2 for "they". */
  readonly group: number;
  /** The feature rows that all the options share. */
  readonly shared: Rows;
  /** For each option, the feature rows of its phrase alone. `pairs` has those of the phrase with the pronoun. */
  readonly phrases: readonly Rows[];
  readonly pairs: readonly Rows[];
}

const NO_ROWS: Rows = [];

/** Gives a function that encodes the pronouns of one document. */
export function questionEncoder(rows: FeatureRows, discourse: Discourse) {
  const [readSlot, readPhrase, readPair] = ["slot", "phrase", "pair"].map((prefix) => rows.reader(prefix));
  const nullReaders = ["dummy", "unlisted"].map((prefix) => [rows.reader(prefix), rows.reader(prefix)]);
  const rowsOf = rememberRecent((phrase: Phrase) => readPhrase(phraseFeatures(phrase)));

  return (anaphor: Anaphor): Question => {
    const slot = slotOf(discourse, anaphor);
    const own = slotFeatures(slot);
    const nulls = nullFeatures(slot);
    const phrases = [NO_ROWS, NO_ROWS];
    const pairs: Rows[] = nullReaders.map(([readOwn, readNulls]) => readOwn(own).concat(readNulls(nulls)));
    const ranks = { all: 0, agreeing: 0, subjects: 0 };
    for (const candidate of anaphor.candidates) {
      const { phrase, entity } = candidate;
      const agrees = agree(slot.family, phrase, entity);
      phrases.push(rowsOf(phrase));
      pairs.push(readPair(pairFeatures(slot, candidate, agrees, ranks)));
      ranks.all++;
      if (agrees) ranks.agreeing++;
      if (agrees && phrase.grade === Grade.subject) ranks.subjects++;
    }
    const group = slot.family === "it" ? 1 : slot.family === "they" ? 2 : 0;
    return { group, shared: readSlot(own), phrases, pairs };
  };
}
