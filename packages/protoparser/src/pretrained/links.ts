// Links a question's words to predicates, by name and by value. The links are evidence that the network weighs.
import type { Encoder } from "@espalier/encoder";
import { dot } from "@espalier/tensor";
import { fold, isPunctuation, type NumberReading, readNumber, type Token, tokenise } from "@espalier/text";
import { distance } from "fastest-levenshtein";
import { type EncodedPredicate, encodeWords, isYears, type NumberRange, type Word } from "./predicates.ts";

/** The least cosine between a question's word and a name's word for each of the link levels 1 to 4. */
const COSINES = [0.3, 0.42, 0.55, 0.7];
export const NAME_LINK = { none: 0, near: 3, spelling: 5, word: 6, whole: 7 } as const;
export const VALUE_LINK = { none: 0, meaning: 1, partial: 2, exact: 3 } as const;

export interface Question {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly words: readonly Word[];
  readonly mean: Float32Array;
}

/** A stretch of the question, in characters, that may name a value of a predicate. */
export interface ValueMention {
  readonly start: number;
  readonly end: number;
  readonly predicate: number;
  readonly level: number;
}

/** A question linked to a schema. `names` and `values` give link levels, a row per predicate and a column per word. */
export interface LinkedQuestion extends Question {
  readonly names: Uint8Array;
  readonly values: Uint8Array;
  /** For each predicate, how much of its name is in the question, from 0 to 1. */
  readonly coverage: Float32Array;
}

/** Splits a number from its unit: "20kg" becomes "20" and "kg". "20k" and "2nd" are numbers, and stay whole. */
function withUnitApart(token: Token): Token[] {
  const [, digits, unit] = /^(-?[\d.,]*\d)(\p{L}+)$/u.exec(token.text) ?? [];
  if (!unit || readNumber([fold(token.text)], 0)) return [token];
  const middle = token.start + digits.length;
  return [
    { text: digits, start: token.start, end: middle },
    { text: unit, start: middle, end: token.end },
  ];
}

/** Reads the number that starts at word `at`. "A" and "an" count as 1, as in "over an hour". */
export function numeralAt(words: readonly string[], at: number): NumberReading | undefined {
  return readNumber(words, at) ?? (/^an?$/.test(words[at]) ? { end: at + 1, digits: "1", ordinal: false } : undefined);
}

export function encodeQuestions(encoder: Encoder, texts: readonly string[]): Question[] {
  const tokens = texts.map((text) => tokenise(text).flatMap(withUnitApart));
  const encoded = encodeWords(
    encoder,
    tokens.map((own) => own.map(({ text }) => text)),
  );
  return encoded.map((question, index) => ({ ...question, text: texts[index], tokens: tokens[index] }));
}

/** Whether a question's word and a name's word differ by a typo or an ending, or the name abbreviates it, as `qty`. */
function isSpelledLike(word: string, name: string): boolean {
  if (word[0] !== name[0] || name.length < 2 || word.length < 3) return false;
  if (Math.min(word.length, name.length) > 4 && distance(word, name) <= (name.length > 7 ? 2 : 1)) return true;
  if (name.length > 3 && (word.startsWith(name) || (word.length > 3 && name.startsWith(word)))) return true;
  let at = 0;
  for (const letter of word) if (letter === name[at]) at++;
  return at === name.length && !/.[aeiou]./.test(name);
}

/** How strongly each word of the question links to one name, and how much of the name is in the question. */
function linkName(words: readonly Word[], name: readonly Word[]) {
  const levels = new Uint8Array(words.length);
  let said = 0;
  for (const part of name) {
    let best = 0;
    for (const [at, word] of words.entries()) {
      if (isPunctuation(word.text)) continue;
      let level: number = NAME_LINK.word;
      if (word.stem !== part.stem) {
        const cosine = dot(word.vector, part.vector);
        level = isSpelledLike(word.text, part.text)
          ? NAME_LINK.spelling
          : COSINES.filter((least) => cosine >= least).length;
      }
      levels[at] = Math.max(levels[at], level);
      best = Math.max(best, level);
    }
    said += best / NAME_LINK.word / name.length;
  }
  for (let start = 0; start + name.length <= words.length; start++) {
    const isWhole = name.every((part, at) => part.stem === words[start + at].stem);
    if (isWhole) levels.fill(NAME_LINK.whole, start, start + name.length);
  }
  return { levels, said };
}

/** Weakens a whole-name link that lies within a longer one: "order" within "big order". */
function yieldToLonger(names: Uint8Array, coverage: Float32Array, words: number): void {
  const wholes = [...coverage.keys()].flatMap((predicate) => {
    const row = names.subarray(predicate * words, (predicate + 1) * words);
    const places = row.includes(NAME_LINK.whole) ? [...row.keys()].filter((at) => row[at] === NAME_LINK.whole) : [];
    return places.length > 0 ? { predicate, row, places } : [];
  });
  for (const { predicate, row, places } of wholes) {
    const isWithin = (other: readonly number[]) =>
      other.length > places.length && places.every((at) => other.includes(at));
    if (!wholes.some((other) => isWithin(other.places))) continue;
    for (const at of places) row[at] = NAME_LINK.word;
    coverage[predicate] = Math.min(coverage[predicate], 0.5);
  }
}

/** Whether a number is in or near a column's range. There is slack, since a sample may miss the range's ends. */
function isAmong(number: number, range: NumberRange): boolean {
  const slack = isYears(range) ? 10 : (range.most - range.least) / 4;
  return (
    number >= Math.max(range.least - slack, Math.min(range.least, range.least / 2)) && number <= range.most + slack
  );
}

export function link(
  question: Question,
  predicates: readonly EncodedPredicate[],
  mentions: readonly ValueMention[],
): LinkedQuestion {
  const { words, tokens } = question;
  const names = new Uint8Array(predicates.length * words.length);
  const values = new Uint8Array(names.length);
  const coverage = new Float32Array(predicates.length);
  const linked = new Map<readonly Word[], ReturnType<typeof linkName>>();
  const raise = (levels: Uint8Array, predicate: number, at: number, level: number) => {
    levels[predicate * words.length + at] = Math.max(levels[predicate * words.length + at], level);
  };
  for (const [predicate, { wordings }] of predicates.entries()) {
    for (const name of wordings) {
      const { levels, said } = linked.get(name) ?? linkName(words, name);
      linked.set(name, { levels, said });
      for (const [at, level] of levels.entries()) raise(names, predicate, at, level);
      coverage[predicate] = Math.max(coverage[predicate], said);
    }
  }
  yieldToLonger(names, coverage, words.length);
  for (const { start, end, predicate, level } of mentions) {
    for (const [at, token] of tokens.entries())
      if (token.start < end && token.end > start) raise(values, predicate, at, level);
  }
  const texts = words.map(({ text }) => text);
  for (const at of words.keys()) {
    const number = Number(readNumber(texts, at)?.digits);
    for (const [predicate, { range }] of predicates.entries()) {
      if (range && isAmong(number, range))
        raise(values, predicate, at, isYears(range) ? VALUE_LINK.partial : VALUE_LINK.meaning);
    }
  }
  return { ...question, names, values, coverage };
}

export const rowFor = ({ words }: Question, levels: Uint8Array, predicate: number) =>
  levels.subarray(predicate * words.length, (predicate + 1) * words.length);
