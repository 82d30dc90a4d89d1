// Compares an utterance with one example, word by word. All odds are log odds.
import { type EncodedWords, matchesOf, mismatch } from "@espalier/encoder";
import { dot, rowOf } from "@espalier/tensor";
import { fold } from "@espalier/text";
import type { Word } from "../names/index.ts";
import { sum } from "../tally.ts";
import type { ExampleOutline } from "./outline.ts";
import { vectorsOf } from "./sums.ts";

/** A word of the utterance, and the word of an example that is most like it. */
export interface Match {
  /** The word's position in the utterance. */
  readonly word: number;
  /** The example's word, as the encoder read it. */
  readonly as: string;
  /** Whether the example's word expresses a symbol of the example's form. */
  readonly isCue: boolean;
  /** The similarity of the two words, from 0 to 1. */
  readonly closeness: number;
  /** The log odds that the two words differ in meaning. */
  readonly odds: number;
}

/** How an utterance and an example differ, apart from their names and free text. */
export interface Difference {
  /** The log odds that the utterance says something that the example does not. `lacking` is the reverse. */
  readonly added: number;
  readonly lacking: number;
  /** The share of the utterance's words that are in the example, spelled the same. `repeated` is the reverse. */
  readonly borrowed: number;
  readonly repeated: number;
  /** The mean and the least closeness of the example's words to the utterance's. */
  readonly meanCloseness: number;
  readonly leastCloseness: number;
}

/** The log odds, close to a probability of 0, that are used when there is no sign of a mismatch. */
export const NO_DOUBT = -8;

/** The log odds that at least one of several unlikely events happens. */
export const anyOf = (odds: readonly number[]) => Math.log(Math.exp(NO_DOUBT) + sum(odds.map(Math.exp)));

export const average = (values: readonly number[]) => sum(values) / (values.length || 1);

export class Comparison {
  readonly #units: readonly string[];
  /** For each word of the utterance, its similarity to each word of the example. */
  readonly #forward: readonly Float32Array[];
  /** The example's words, other than names and free text, each with the score of its best match in the utterance. */
  readonly #backward: readonly { text: string; says: readonly string[]; closeness: number; odds: number }[];

  /** `scaled` rescales a cosine so that unrelated texts score 0. */
  constructor(
    private readonly words: readonly Word[],
    private readonly example: ExampleOutline,
    { vectors, salience }: Required<EncodedWords>,
    scaled: (cosine: number) => number,
  ) {
    this.#units = example.text.split(" ");
    const rows = this.#units.map((_, unit) => rowOf(vectors, unit));
    const cosines = vectorsOf(words).map((vector) => new Float32Array(rows.map((row) => scaled(dot(vector, row)))));
    const backward = matchesOf(rows.map((_, unit) => new Float32Array(cosines.map((row) => row[unit]))));
    this.#forward = matchesOf(cosines);
    this.#backward = example.cues.flatMap((says, unit) => {
      const closeness = Math.max(...backward[unit]);
      return says ? { text: this.#units[unit], says, closeness, odds: mismatch(closeness, salience[unit]) } : [];
    });
  }

  /**
   * A word's best match in the example. Given a form's `symbols`, words that express only other symbols are skipped.
   */
  matchOf(word: number, symbols?: readonly string[]): Match {
    const { cues } = this.example;
    const isFitting = (says: readonly string[] | null) =>
      !symbols || !says?.length || says.some((symbol) => symbols.includes(symbol));
    const row = this.#forward[word];
    let [best, closeness] = [-1, -1];
    for (let unit = 0; unit < row.length; unit++) {
      if (row[unit] > closeness && isFitting(cues[unit])) [best, closeness] = [unit, row[unit]];
    }
    const odds = mismatch(Math.max(closeness, 0), this.words[word].salience);
    return {
      word,
      as: this.#units[best] ?? "",
      isCue: Boolean(cues[best]?.length),
      closeness: Math.max(closeness, 0),
      odds,
    };
  }

  /** The log odds that the utterance lacks the example's words for `symbol`. Undefined if the example has none. */
  unsaid(symbol: string): number | undefined {
    const cues = this.#backward.filter(({ says }) => says.includes(symbol));
    return cues.length > 0 ? anyOf(cues.map(({ odds }) => odds)) : undefined;
  }

  /** Summarises the differences. `counted` are the positions of the utterance's words that its form does not copy. */
  differenceOver(counted: readonly number[]): Difference {
    const typed = counted.map((word) => fold(this.words[word].text));
    const closenesses = this.#backward.map(({ closeness }) => closeness);
    return {
      added: anyOf(counted.map((word) => this.matchOf(word).odds)),
      lacking: anyOf(this.#backward.map(({ odds }) => odds)),
      borrowed: average(typed.map((text) => Number(this.#units.includes(text)))),
      repeated: average(this.#backward.map(({ text }) => Number(typed.includes(text)))),
      meanCloseness: average(closenesses),
      leastCloseness: Math.min(1, ...closenesses),
    };
  }
}
