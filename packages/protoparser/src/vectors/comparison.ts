// An utterance beside one example, word by word. Odds are logarithms.
import { type EncodedWords, matchesOf, mismatch } from "@espalier/encoder";
import { dot, rowOf } from "@espalier/tensor";
import { fold } from "@espalier/text";
import type { Word } from "../names/index.ts";
import { sum } from "../tally.ts";
import type { ExampleOutline } from "./outline.ts";
import { vectorsOf } from "./sums.ts";

/** What a word was taken for. */
export interface Match {
  /** Its position in the utterance. */
  readonly word: number;
  /** The example's word, as the encoder read it. */
  readonly as: string;
  /** Whether that word says a symbol of its form. */
  readonly isCue: boolean;
  /** At most 1. */
  readonly closeness: number;
  /** That it means something else. */
  readonly odds: number;
}

/** How an utterance and an example differ, apart from their names and free text. */
export interface Difference {
  /** The odds that the utterance says what the example does not, and the other way round. */
  readonly added: number;
  readonly lacking: number;
  /** The shares of the utterance's words, and of the example's, that the other has letter for letter. */
  readonly borrowed: number;
  readonly repeated: number;
  /** The mean and the least closeness of the example's words to the utterance's. */
  readonly meanCloseness: number;
  readonly leastCloseness: number;
}

/** The odds where there is nothing to doubt. */
export const NO_DOUBT = -8;

/** The log odds that at least one of several unlikely events happens. */
export const anyOf = (odds: readonly number[]) => Math.log(Math.exp(NO_DOUBT) + sum(odds.map(Math.exp)));

export const average = (values: readonly number[]) => sum(values) / (values.length || 1);

export class Comparison {
  readonly #units: readonly string[];
  /** For each word, its closeness to each unit of the example. */
  readonly #forward: readonly Float32Array[];
  /** The units that the example's form does not copy, each with its best match among the words. */
  readonly #backward: readonly { text: string; says: readonly string[]; closeness: number; odds: number }[];

  /** `scaled` turns a cosine into a closeness. */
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

  /** A word's best match. Given the `symbols` of a form, no unit will do that says only others. */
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

  /** The odds that the utterance lacks the words with which the example says a symbol, if it has any. */
  unsaid(symbol: string): number | undefined {
    const cues = this.#backward.filter(({ says }) => says.includes(symbol));
    return cues.length > 0 ? anyOf(cues.map(({ odds }) => odds)) : undefined;
  }

  /** `counted` are the positions of the words that the utterance's form does not copy. */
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
