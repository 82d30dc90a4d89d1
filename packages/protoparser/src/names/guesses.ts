// Guesses that unknown words are a new name, for types whose names in the examples often occur only once.
import type { Example, Notation } from "@espalier/lf";
import { isFunctionWord } from "@espalier/text";
import { bestOf, getOrCreate, PairCounts, sum, tally } from "../tally.ts";
import type { Names } from "./index.ts";
import type { Entry } from "./lexicon.ts";
import { NAME_KEY, type Word } from "./word.ts";

/** A type is open to new names if this many of its names occur in only one example, and no entities file lists any. */
const LEAST_SINGLES = 2;
/** New names of a type are guessed only if one spelling convention fits this share of its constants. */
const LEAST_SPELT = 0.5;
const LEAST_CHANCE = 0.6;
/** The pseudo-count that smooths a type's distribution of contexts towards that of all words. */
const SMOOTHING = 5;
/** The class of words that are no names, which competes with the types. */
const ORDINARY_WORD = "";

const CASES = [
  (text: string) => text.toLowerCase(),
  (text: string) => text.toLowerCase().replace(/(?<!\S)\p{L}/gu, (letter) => letter.toUpperCase()),
  (text: string) => text.toUpperCase(),
];

type Speller = (text: string) => string;

/** The types that accept new names, each with a function that spells a phrase as a constant of that type. */
function openTypes(names: Names, notation: Notation): Map<string, Speller> {
  const listed = new Set(names.entities.map(({ constant }) => notation.symbol(constant).name));
  const members = new Map<string, Entry[]>();
  for (const entry of names.list()) getOrCreate(members, entry.type, () => []).push(entry);
  const open = new Map<string, Speller>();
  for (const [type, entries] of members) {
    if (entries.filter(({ uses }) => uses === 1).length < LEAST_SINGLES) continue;
    if (entries.some(({ constant }) => listed.has(notation.symbol(constant).name))) continue;
    const suffix = notation.symbol(entries[0].constant).type === undefined ? "" : `:${type}`;
    const spellers = CASES.flatMap((recase) =>
      ["_", " "].map((gap) => (text: string) => notation.constant(recase(text).replace(/\s+/g, gap)) + suffix),
    );
    const matches = (spell: Speller) => entries.filter(({ phrase, constant }) => spell(phrase) === constant).length;
    const best = bestOf(spellers, matches) as Speller;
    if (matches(best) >= LEAST_SPELT * entries.length) open.set(type, best);
  }
  return open;
}

/** The context features of the words `first` to `last`: the word before, the two before, and the word after. */
function contextsOf(words: readonly Word[], first: number, last = first): string[] {
  const [earlier, before, after] = [first - 2, first - 1, last + 1].map((at) => words[at]?.key ?? "");
  return [`${before} _`, `${earlier} ${before} _`, `_ ${after}`];
}

/**
 * Guesses the type of an unknown name by naive Bayes over its context. Each distinct name or word counts once, since
 * new names behave like rare ones.
 */
export class NameGuesser {
  readonly #spellers: ReadonlyMap<string, Speller>;
  readonly #contexts = new PairCounts();
  readonly #members = new Map<string, number>();
  readonly #singles = new Map<string, number>();

  constructor(names: Names, notation: Notation, examples: readonly Example[]) {
    this.#spellers = openTypes(names, notation);
    const sightings = new Map<string, { type: string; contexts: string[][] }>();
    for (const words of this.#spellers.size > 0 ? examples.map(({ utterance }) => names.read(utterance)) : []) {
      for (const [at, word] of words.entries()) {
        const [{ type, constant } = { type: ORDINARY_WORD, constant: word.key }] = word.names;
        if (word.names.length === 0 && isFunctionWord(word.text)) continue;
        getOrCreate(sightings, `${type} ${constant}`, () => ({ type, contexts: [] })).contexts.push(
          contextsOf(words, at),
        );
      }
    }
    for (const { type, contexts } of sightings.values()) {
      tally(this.#members, type);
      if (contexts.length === 1) tally(this.#singles, type);
      for (const context of contexts.flat()) this.#contexts.add(context, type, 1 / contexts.length);
    }
  }

  /** Returns the words, with each run of `unknown` words merged into a name if its context suggests a type. */
  read(utterance: string, words: readonly Word[], unknown: readonly Word[]): Word[] {
    const read: Word[] = [];
    for (let first = 0, last = 0; first < words.length; first = ++last) {
      const isUnknown = unknown.includes(words[first]);
      while (isUnknown && unknown.includes(words[last + 1])) last++;
      const type = isUnknown ? this.#typeIn(contextsOf(words, first, last)) : ORDINARY_WORD;
      const [{ start }, { end }] = [words[first], words[last]];
      const text = utterance.slice(start, end);
      const constant = this.#spellers.get(type)?.(text);
      if (constant === undefined) read.push(...words.slice(first, last + 1));
      else read.push({ text, start, end, key: NAME_KEY, names: [{ constant, type }], guessed: true });
    }
    return read;
  }

  #typeIn(contexts: readonly string[]): string {
    const everyone = sum(this.#members.values());
    const odds = [...this.#members].map(([type, members]) => {
      const likelihoods = contexts.map((context) => {
        const usual = (this.#contexts.total(context) + 0.1) / everyone;
        return (this.#contexts.get(context, type) + SMOOTHING * usual) / (members + SMOOTHING);
      });
      return { type, weight: likelihoods.reduce((a, b) => a * b, this.#singles.get(type) ?? 0) };
    });
    const best = bestOf(odds, ({ weight }) => weight);
    return best && best.weight > LEAST_CHANCE * sum(odds.map(({ weight }) => weight)) ? best.type : ORDINARY_WORD;
  }
}
