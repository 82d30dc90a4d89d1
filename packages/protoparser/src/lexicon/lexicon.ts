import type { Notation } from "@espalier/lf";
import { type AlignmentPair, alignWords, BASE_RATE, isFunctionWord, NO_SYMBOL, stem } from "@espalier/text";
import { memoised, obtain, Table, type TableData } from "../tally.ts";
import { type Sample, sitesOf } from "../top-down/expression.ts";
import { isLexical } from "../top-down/rule.ts";
import { piecesOf, spelledAlike } from "./spelling.ts";

const SPELLED_RATE = 0.5;
const SHORTEST_PREFIX = 3;
/** Rates below this are not stored. */
const LEAST_RATE = 0.002;
/** The rate at which a word turns up with no known reason. */
const STRAY_RATE = 0.002;
/** The rate at which a name that is said once is used again. */
const REPEAT_RATE = 0.05;

/** The words of a sample that are not copied into its form, and the symbols that they may stand for. */
export function alignmentPairOf({ words, root }: Sample): AlignmentPair & { readonly positions: readonly number[] } {
  const nodes = sitesOf(root).map(({ node }) => node);
  const copied = new Set(nodes.flatMap(({ pointer, cues }) => (pointer ? cues : [])));
  const positions = [...words.keys()].filter((position) => !copied.has(words[position]));
  return {
    positions,
    words: positions.map((position) => words[position].key),
    symbols: [...new Set(nodes.flatMap(({ rule }) => (isLexical(rule) ? [rule.head] : [])))],
  };
}

export type SpellingTest = (key: string, symbol: string) => boolean;

/** Tells whether a word's key is spelled like a piece of a symbol's name. */
export function spellingTest(notation: Notation): SpellingTest {
  const tests = memoised((symbol) => {
    const pieces = piecesOf(symbol, notation).map(stem);
    return memoised(
      (key) =>
        (pieces.length === 1 && pieces[0] === key) ||
        (pieces.some((piece) => spelledAlike(key, piece, SHORTEST_PREFIX)) && !isFunctionWord(key)),
    );
  });
  return (key, symbol) => tests(symbol)(key);
}

export function align(pairs: readonly AlignmentPair[], isSpelled: SpellingTest, iterations?: number) {
  return alignWords(pairs, {
    iterations,
    prior: (word, symbol) => (isSpelled(word, symbol) ? SPELLED_RATE : BASE_RATE),
  });
}

/** How often each symbol brings each word. It scores in the direction opposite to the network's: from form to words. */
export class Lexicon {
  readonly #rates: Table;
  readonly #totals = new Map<string, number>();

  constructor(data: TableData) {
    this.#rates = new Table(data);
  }

  static learn(samples: readonly Sample[], notation: Notation): Lexicon {
    const { rates } = align(samples.map(alignmentPairOf), spellingTest(notation), 4);
    const kept = (words: ReadonlyMap<string, number>) =>
      [...words].flatMap(([word, rate]): [string, number][] => (rate < LEAST_RATE ? [] : [[word, +rate.toFixed(4)]]));
    return new Lexicon([...rates].map(([symbol, words]) => [symbol, kept(words)]));
  }

  /** The Poisson log likelihood of the words. It falls for a word with no symbol, and for a symbol with no word. */
  score(sample: Sample): number {
    const { words, symbols } = alignmentPairOf(sample);
    const sources = [NO_SYMBOL, ...symbols];
    let score = 0;
    for (const word of words)
      score += Math.log(sources.reduce((rate, each) => rate + this.#rates.get(each, word), STRAY_RATE));
    for (const symbol of symbols) score -= obtain(this.#totals, symbol, () => this.#rates.total(symbol));
    const pointers = sitesOf(sample.root).flatMap(({ node }) => (node.rule.kind === "name" ? [node.pointer] : []));
    return score + (pointers.length - new Set(pointers).size) * Math.log(REPEAT_RATE);
  }

  toJSON(): TableData {
    return this.#rates.toJSON();
  }
}
