import type { Notation } from "@espalier/lf";
import { type AlignmentPair, alignWords, BASE_RATE, isFunctionWord, stem } from "@espalier/text";
import { memoised } from "../tally.ts";
import { type Sample, sitesOf } from "../top-down/expression.ts";
import { isLexical } from "../top-down/rule.ts";
import { piecesOf, spelledAlike } from "./spelling.ts";

const SPELLED_RATE = 0.5;
const SHORTEST_PREFIX = 3;

/** The aligner's input for a sample: the words that its form does not copy, and the symbols that they may stand for. */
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
    const pieces = piecesOf(symbol, notation);
    const forms = [...pieces, ...pieces.map(stem)];
    return memoised(
      (key) =>
        (pieces.length === 1 && forms.includes(key)) ||
        (forms.some((piece) => spelledAlike(key, piece, SHORTEST_PREFIX)) && !isFunctionWord(key)),
    );
  });
  return (key, symbol) => tests(symbol)(key);
}

export function align(pairs: readonly AlignmentPair[], isSpelled: SpellingTest) {
  return alignWords(pairs, {
    prior: (word, symbol) => (isSpelled(word, symbol) ? SPELLED_RATE : BASE_RATE),
  });
}
