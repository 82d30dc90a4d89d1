import type { AlignmentPair } from "@espalier/text";
import { PairCounts, tally } from "../tally.ts";
import type { SpellingTest } from "./alignment.ts";

/** A symbol with at most this many examples is rare: its co-occurrence counts are too small to trust. */
const RARE = 3;

/** Which words and symbols occur in the same examples. */
export class Cooccurrences {
  readonly #together = new PairCounts();
  readonly #words = new Map<string, number>();
  readonly #symbols = new Map<string, number>();
  readonly #pairs: number;

  constructor(
    pairs: readonly AlignmentPair[],
    readonly isSpelled: SpellingTest,
  ) {
    this.#pairs = pairs.length;
    for (const { words, symbols } of pairs) {
      for (const symbol of symbols) tally(this.#symbols, symbol);
      for (const word of new Set(words)) {
        tally(this.#words, word);
        for (const symbol of symbols) this.#together.add(word, symbol);
      }
    }
  }

  isRare(symbol: string): boolean {
    return (this.#symbols.get(symbol) ?? 0) <= RARE;
  }

  /** How well the word predicts the symbol: 0 if no better than chance, and 1 if the symbol is always present. */
  certainty(word: string, symbol: string): number {
    const chance = (this.#symbols.get(symbol) ?? 0) / (this.#pairs + 1);
    return (this.#together.get(word, symbol) / (this.#words.get(word) ?? 1) - chance) / (1 - chance);
  }
}
