// Guesses what the short words of a name stand for, from the encoder's vocabulary, which lists common words first.
//   "dntn amt"  ->  "donation amount"
import type { Encoder } from "@espalier/encoder";

const GUESSES = 2;

/** A word's first letter and its other consonants, with doubled letters collapsed: "address" gives "adrs". */
const skeletonOf = (word: string) => (word[0] + word.slice(1).replace(/[aeiou]/g, "")).replace(/(.)\1+/g, "$1");

const VOCABULARIES = new WeakMap<Encoder, ReadonlyMap<string, number>>();

function wordsOf(encoder: Encoder): ReadonlyMap<string, number> {
  const { model } = encoder.model.tokeniser.definition as { model: { vocab: Record<string, number> } };
  const words =
    VOCABULARIES.get(encoder) ?? new Map(Object.entries(model.vocab).filter(([word]) => /^[a-z]{4,}$/.test(word)));
  VOCABULARIES.set(encoder, words);
  return words;
}

function guessesFor(short: string, encoder: Encoder): string[] {
  const hasVowels = /.[aeiouy]/.test(short);
  // Three letters with a vowel, such as `sku` or `vat`, could be short for anything.
  const isShort = hasVowels
    ? /^[a-z]{4,5}$/.test(short) && encoder.tokeniser.word(short).length > 1
    : /^(?![aeiou].{2}$)[a-z]{3,7}$/.test(short);
  if (!isShort) return [];
  const inOrder = new RegExp(`^${[...short].join("[a-z]*")}`);
  const skeleton = skeletonOf(short);
  // Prefer common words that have no consonants beyond the abbreviation's, and then words that start with it.
  const costOf = (word: string, rank: number) =>
    Math.log(rank) +
    (word.startsWith(short) ? 0.5 : skeletonOf(word).length - skeleton.length) +
    Number(/(?:s|ed|ly)$/.test(word));
  const fitting = [...wordsOf(encoder)].filter(
    ([word]) => word[0] === short[0] && word.length > short.length && inOrder.test(word),
  );
  return fitting
    .sort((a, b) => costOf(...a) - costOf(...b))
    .slice(0, GUESSES)
    .map(([word]) => word);
}

/** Expands the abbreviations in a name, likeliest first. Empty if it has none. `known` caches each word's guesses. */
export function expansionsOf(name: string, encoder: Encoder, known: Map<string, string[]>): string[] {
  const words = name.split(" ");
  for (const word of words) if (!known.has(word)) known.set(word, guessesFor(word, encoder));
  const wordings = Array.from({ length: GUESSES }, (_, at) =>
    words.map((word) => known.get(word)?.[at] ?? known.get(word)?.[0] ?? word).join(" "),
  );
  return [...new Set(wordings)].filter((wording) => wording !== name);
}
