import type { DcsVectors } from "@espalier/dcs";
import type { Anaphor, Discourse } from "../discourse/discourse.ts";
import { Grade, type Phrase } from "../discourse/phrases.ts";
import { type Features, NULL_FEATURES, PAIR_FEATURES, PHRASE_FEATURES, SLOT_FEATURES, type Value } from "./features.ts";
import { FIT_SCORES, Fit } from "./fit.ts";
import { agree, slotOf } from "./slot.ts";

/** The answers that come before a pronoun's candidates. */
export const DUMMY = 0;
export const UNLISTED = 1;
export const NULL_OPTIONS = 2;

/** No feature's number is below -8. */
const SMALL_OFFSET = 10;

/** A feature's name and one of its values. Its place in the list of all is its row of weights. */
export type FeatureValue = readonly [feature: string, value: Value];

/** A pronoun as numbers. */
export interface Question {
  /** 0 for "he" and "she", which share all their weights; 1 for "it"; 2 for "they". */
  readonly group: number;
  /** Rows that all the options share, and each option's own. */
  readonly shared: readonly number[];
  readonly options: readonly (readonly number[])[];
  /** `FIT_SCORES` values for each option. */
  readonly fit: Float32Array;
}

/** Numbers the values of features. One that grows gives new values new rows; any other leaves them out. */
export class FeatureRows {
  readonly list: FeatureValue[] = [];
  readonly #byFeature = new Map<string, Map<Value, number>>();

  constructor(
    known: readonly FeatureValue[],
    readonly grows = false,
  ) {
    for (const [feature, value] of known) this.#valuesOf(feature).set(value, this.list.push([feature, value]) - 1);
  }

  /** Gives a function that adds the rows of an input's features to a list. */
  reader<Input>(prefix: string, features: Features<Input>): (input: Input, rows: number[]) => number[] {
    const columns = Object.entries(features).map(([name, read]) => {
      const feature = `${prefix}.${name}`;
      return { feature, read, values: this.#valuesOf(feature), small: Array<number | undefined>(64).fill(undefined) };
    });
    return (input, rows) => {
      for (const { feature, read, values, small } of columns) {
        const value = read(input);
        // Most values are truth values or small whole numbers, which an array finds faster than a map.
        const place =
          typeof value === "number" ? (value + SMALL_OFFSET) | 0 : value === false ? 0 : value === true ? 1 : -1;
        let row = place >= 0 ? small[place] : undefined;
        if (row !== undefined) {
          rows.push(row);
          continue;
        }
        row = values.get(value);
        if (row === undefined && this.grows) {
          row = this.list.push([feature, value]) - 1;
          values.set(value, row);
        }
        if (row === undefined) continue;
        rows.push(row);
        if (place >= 0) small[place] = row;
      }
      return rows;
    };
  }

  #valuesOf(feature: string): Map<Value, number> {
    const values = this.#byFeature.get(feature) ?? new Map<Value, number>();
    this.#byFeature.set(feature, values);
    return values;
  }
}

/** Gives a function that encodes the pronouns of one document. */
export function questionEncoder(rows: FeatureRows, discourse: Discourse, vectors: DcsVectors | undefined) {
  const readSlot = rows.reader("slot", SLOT_FEATURES);
  const readDummy = rows.reader("dummy", NULL_FEATURES);
  const readUnlisted = rows.reader("unlisted", NULL_FEATURES);
  const readPhrase = rows.reader("phrase", PHRASE_FEATURES);
  const readPair = rows.reader("pair", PAIR_FEATURES);
  const phraseRows = new Map<Phrase, readonly number[]>();
  const fit = vectors && new Fit(vectors);

  return (anaphor: Anaphor): Question => {
    const slot = slotOf(discourse, anaphor);
    const options = [readDummy(slot, []), readUnlisted(slot, [])];
    let agreeingRank = 0;
    let subjectRank = 0;
    anaphor.candidates.forEach(({ phrase, entity, doubt }, rank) => {
      let own = phraseRows.get(phrase);
      if (!own) {
        own = readPhrase(phrase, []);
        phraseRows.set(phrase, own);
      }
      const agrees = agree(slot.family, phrase, entity);
      const sameSentence = phrase.parse === slot.pronoun.parse;
      options.push(
        readPair({ slot, phrase, entity, doubt, agrees, rank, agreeingRank, subjectRank, sameSentence }, own.slice()),
      );
      if (!agrees) return;
      agreeingRank++;
      if (phrase.grade === Grade.subject) subjectRank++;
    });
    const scores = new Float32Array(options.length * FIT_SCORES);
    fit?.score(anaphor, scores.subarray(NULL_OPTIONS * FIT_SCORES));
    const group = slot.family === "it" ? 1 : slot.family === "they" ? 2 : 0;
    return { group, shared: readSlot(slot, []), options, fit: scores };
  };
}
