// Finds the stored value that some words of a question mean, once the parser has said which column it belongs to.
//   "german", customers.country  ->  "Germany"
import { dot } from "@espalier/tensor";
import { fold } from "@espalier/text";
import { isCountry } from "./glosses.ts";
import type { Lexicon, Utterance } from "./lexicon.ts";

export interface Grounded {
  /** Each stored spelling of the value, or the words as typed if no stored value matches. */
  readonly values: readonly string[];
  readonly how: "spelling" | "meaning" | "typed";
  /** How well the words match the value, from 0 to 1. */
  readonly score: number;
  /** Other values that match the words about equally well. */
  readonly rivals: readonly string[];
}

/** The share of the typed words that a match must cover. Otherwise "Maria Berg" would match the only Maria. */
const COVER = 0.75;
const SAME_MEANING = 0.6;
/**
 * The margin by which a synonym's best value must beat the next best. It rejects "Norway", which is about equally close
 * to every country.
 */
const APART = 0.33;
/** The bonus added to a value's cosine if the value and the words are a code and its expansion, such as UK. */
const CODE = 0.45;

/** A score bonus for when one text abbreviates the other: F for female, UK for United Kingdom, German for Germany. */
function abbreviation(words: string, value: string): number {
  const [short, long] = [words, value]
    .map((text) => fold(text).replaceAll(".", ""))
    .sort((a, b) => a.length - b.length);
  const initials = long.match(/(?<![\p{L}\d])[\p{L}\d]/gu)?.join("") ?? "";
  if (short.length > 1 && (initials === short || (initials.length > 1 && short.startsWith(initials)))) return CODE;
  if (!long.startsWith(short)) return short.length > 4 && long.startsWith(short.slice(0, 4)) ? 0.1 : 0;
  return short === fold(value) && short.length <= 3 ? CODE : short.length > 3 ? 0.25 : 0;
}

export function groundValue(
  lexicon: Lexicon,
  utterance: Utterance,
  predicate: number | undefined,
  first: number,
  last: number,
): Grounded {
  const [start, end] = [utterance.tokens[first].start, utterance.tokens[last].end];
  const typed = utterance.text.slice(start, end);
  const fits = utterance.named
    .filter((match) => match.predicate === predicate)
    .map((match) => {
      const shared = Math.min(end, match.end) - Math.max(start, match.start);
      return {
        match,
        cover: shared / (end - start),
        rank: match.score + shared / (Math.max(end, match.end) - Math.min(start, match.start)) / 4,
      };
    })
    .filter(({ cover }) => cover >= COVER)
    .sort((a, b) => b.rank - a.rank);
  if (fits.length > 0) {
    const [{ match, rank }, ...others] = fits;
    const isRival = (other: (typeof fits)[number]) =>
      match.kind !== "exact" && other.match.kind === match.kind && other.rank > rank - 0.15;
    const rivals = others.filter(isRival).map((other) => other.match.values[0]);
    return {
      values: match.values,
      how: "spelling",
      score: match.score,
      rivals: [...new Set(rivals)].filter((value) => !match.values.includes(value)),
    };
  }
  const meant = predicate === undefined ? undefined : valueMeant(typed, first > 0, lexicon, predicate);
  return meant ? { ...meant, how: "meaning", rivals: [] } : { values: [typed], how: "typed", score: 0, rivals: [] };
}

/**
 * The stored value that a synonym or abbreviation stands for, if any. Mere similarity is not enough: "Norway" is close
 * to "Sweden", but does not mean it.
 */
function valueMeant(typed: string, isMidSentence: boolean, lexicon: Lexicon, predicate: number) {
  const words = fold(typed);
  const isLiteral = /\d/.test(typed) || isCountry(words);
  const mayBeSynonym = !isLiteral && !(isMidSentence && /^\p{Lu}/u.test(typed));
  const candidates = lexicon.valuesOf(predicate).map(({ value, gloss }) => {
    const short = Math.max(abbreviation(typed, value), abbreviation(typed, gloss));
    const isAnotherForm = isLiteral
      ? fold(gloss) === words || short >= CODE
      : short > 0 || fold(gloss).slice(0, 2) === words.slice(0, 2);
    return { value, gloss, short, isAnotherForm };
  });
  // Encoding a column's values is slow, so stop here if no value is spelled alike and the words cannot be a synonym.
  if (!candidates.some(({ isAnotherForm }) => isAnotherForm || mayBeSynonym)) return undefined;
  const vector = lexicon.vectorOf(typed);
  const vectors = lexicon.vectorsOf(candidates.map(({ gloss }) => gloss));
  const [best, next] = candidates
    .map((candidate, at) => ({ ...candidate, score: dot(vectors[at], vector) + candidate.short }))
    .sort((a, b) => b.score - a.score);
  const isMeant = best.isAnotherForm || (mayBeSynonym && best.score - (next?.score ?? 0) >= APART);
  return isMeant && best.score >= SAME_MEANING ? { values: [best.value], score: Math.min(1, best.score) } : undefined;
}
