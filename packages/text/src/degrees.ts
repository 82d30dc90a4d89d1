// Comparatives and superlatives, as far as a word's spelling shows them. Every function here takes folded words.
import { wordSet } from "./word-classes.ts";

/** The comparatives that stand before an adjective or a noun, each with its superlative. */
const PERIPHRASTIC: ReadonlyMap<string, string> = new Map([
  ["more", "most"],
  ["less", "least"],
  ["fewer", "fewest"],
]);
const IRREGULAR_SUPERLATIVES = wordSet("most least first last best worst");
const NO_SUPERLATIVES = wordSet("northwest southwest midwest interest forest request");

export function isSuperlative(word: string): boolean {
  return IRREGULAR_SUPERLATIVES.has(word) || (/^(?:\w{3,}est|\w+most)$/.test(word) && !NO_SUPERLATIVES.has(word));
}

/** Turns a comparative into a superlative: "bigger" gives "biggest". It goes by spelling, so "river" gets one too. */
export function superlativeOf(word: string): string | undefined {
  return PERIPHRASTIC.get(word) ?? (/^\w{3,}er$/.test(word) ? `${word.slice(0, -1)}st` : undefined);
}

/** Whether a word grades the next one, as in "more distant" and "fewest moons". */
export function isDegreeWord(word: string): boolean {
  return [...PERIPHRASTIC].flat().includes(word);
}
