// Counts which words the examples have, and which symbols go with each. On unfamiliar input these counts stay low,
// where a network may be sure.

import { type Notation, nodesOf, type Term } from "@espalier/lf";
import { isFunctionWord, isNegation } from "@espalier/text";
import { spells } from "../lexicon/spelling.ts";
import type { Word } from "../names/index.ts";
import { getOrCreate, tally } from "../tally.ts";

export interface ReadExample {
  readonly words: readonly Word[];
  readonly term: Term;
}

export interface WordEvidence {
  /** The symbols that the word makes much more likely. */
  readonly suggests: readonly string[];
  /** The suggested symbols that are in nearly every example with the word. */
  readonly implies: readonly string[];
  /** The symbols that the word may stand for: every example with the word has one of them. Most words have none. */
  readonly means: readonly string[];
}

type Tendencies = Omit<WordEvidence, "means"> & { readonly examples: number };

export interface EvidenceJSON {
  readonly words: readonly (readonly [key: string, evidence: WordEvidence])[];
  /** The constants that nearly always have a word naming them. One without such a word was invented by the decoder. */
  readonly named: readonly string[];
  /** The symbols of examples whose utterance has only function words, such as "list all the shows". */
  readonly wordless: readonly string[];
}

const SUGGESTS = { share: 0.5, lift: 1.5 };
const IMPLIES = { share: 0.9, examples: 4 };
const UNNAMED_SHARE = 0.25;
/** A symbol does not count as a word's meaning if it is over this many times commoner than the rarest candidate. */
const TELLING_RATIO = 8;

export const isContent = (word: Word) => word.required || !isFunctionWord(word.text);

export function constantsOf(term: Term): Set<string> {
  return new Set(nodesOf(term).flatMap(({ role, label }) => (role === "constant" ? label : [])));
}

/** A form's predicates and operators, and those constants that no word names. */
export function symbolsOf({ words, term }: ReadExample): string[] {
  const named = new Set(
    words.flatMap(({ names }) => names.flatMap(({ constant, rivals = [] }) => [constant, ...rivals])),
  );
  const symbols = nodesOf(term).filter(({ role, label }) =>
    role === "constant" ? !named.has(label) : ["predicate", "binder", "not", "or"].includes(role),
  );
  return [...new Set(symbols.map(({ label }) => label))];
}

/** The key for a negation and the word after it. Pairs such as "no more" and "non stop" add no `not` to a form. */
export function negationPhrase(words: readonly Word[], at: number): string {
  return `${words[at].key} ${words[at + 1]?.key ?? ""}`;
}

export const typeCue = (type: string) => `:${type}`;

/** The features that may predict a symbol: each word, the types of each name, and each negation with its next word. */
function cuesOf(words: readonly Word[]): string[] {
  const cues = words.flatMap(({ key, text, names }, at) => [
    key,
    ...names.map(({ type }) => typeCue(type)),
    ...(isNegation(text) ? [negationPhrase(words, at)] : []),
  ]);
  return [...new Set(cues)];
}

export function gatherEvidence(examples: readonly ReadExample[], notation: Notation): EvidenceJSON {
  const samples = examples.map((example) => ({
    cues: cuesOf(example.words),
    symbols: symbolsOf(example),
    functionWords: new Set(example.words.flatMap(({ key, text }) => (isFunctionWord(text) ? key : []))),
  }));
  const symbolCounts = new Map<string, number>();
  const cues = new Map<string, { examples: number; beside: Map<string, number> }>();
  for (const sample of samples) {
    for (const symbol of sample.symbols) tally(symbolCounts, symbol);
    for (const key of sample.cues) {
      const cue = getOrCreate(cues, key, () => ({ examples: 0, beside: new Map() }));
      cue.examples++;
      // Function words are not counted, or "which" could pass for evidence of a symbol whose own word is missing.
      if (!sample.functionWords.has(key)) for (const symbol of sample.symbols) tally(cue.beside, symbol);
    }
  }

  const words = new Map(
    [...cues].map(([key, cue]): [string, Tendencies] => {
      const share = (symbol: string) => (cue.beside.get(symbol) ?? 0) / cue.examples;
      const usual = (symbol: string) => (symbolCounts.get(symbol) ?? 0) / examples.length;

      const likely = [...cue.beside.keys()].filter(
        (symbol) => share(symbol) >= Math.max(SUGGESTS.share, SUGGESTS.lift * usual(symbol)),
      );
      // A negation keeps only the symbol with the highest lift, because a form must have every symbol that it keeps.
      const lift = (symbol: string) => share(symbol) / usual(symbol);
      const strongest = isNegation(key.split(" ")[0]) ? Math.max(...likely.map(lift)) : 0;
      const suggests = likely.filter((symbol) => lift(symbol) >= strongest);
      const implies =
        cue.examples < IMPLIES.examples ? [] : suggests.filter((symbol) => share(symbol) >= IMPLIES.share);
      return [key, { suggests, implies, examples: cue.examples }];
    }),
  );

  const uses = new Map<string, number>();
  for (const { term } of examples) for (const constant of constantsOf(term)) tally(uses, constant);
  // Only a constant that lacks a word in some example can be decoded without one, so only those are listed.
  const named = [...symbolCounts].flatMap(([symbol, unnamed]) =>
    unnamed < UNNAMED_SHARE * (uses.get(symbol) ?? 0) ? symbol : [],
  );
  const wordless = examples.filter((example) => !example.words.some(isContent)).flatMap(symbolsOf);
  const meanings = meaningsOf(samples, words, symbolCounts, notation);
  return {
    words: [...words].map(([key, { suggests, implies }]) => [
      key,
      { suggests, implies, means: [...(meanings.get(key) ?? [])] },
    ]),
    named,
    wordless: [...new Set(wordless)],
  };
}

/**
 * Finds the symbols that each word may stand for; a form for the word must have one of them. In each example, a word
 * gets the symbols that it implies, and those that it suggests and no commoner word does. Failing those, a word that is
 * spelled like a symbol gets that symbol, or else all of the example's. A word that gets no symbol in some example,
 * such as "hopefully", is left out.
 */
function meaningsOf(
  samples: readonly { cues: readonly string[]; symbols: readonly string[] }[],
  words: ReadonlyMap<string, Tendencies>,
  symbolCounts: ReadonlyMap<string, number>,
  notation: Notation,
): Map<string, Set<string>> {
  const spelt = new Map(
    [...words].map(([key, { suggests }]) => [key, suggests.filter((symbol) => spells(key, symbol, notation))]),
  );
  const meanings = new Map<string, Set<string>>();
  const meaningless = new Set<string>();
  for (const { cues, symbols } of samples) {
    const present = cues.map((key) => words.get(key) as Tendencies);
    for (const [at, { suggests, implies, examples }] of present.entries()) {
      const isTaken = (symbol: string) =>
        present.some((other) => other.examples > examples && other.suggests.includes(symbol));
      const own = symbols.filter(
        (symbol) => implies.includes(symbol) || (suggests.includes(symbol) && !isTaken(symbol)),
      );
      const namesakes = spelt.get(cues[at]) ?? [];
      if (own.length === 0) own.push(...namesakes.filter((symbol) => symbols.includes(symbol)));
      if (own.length === 0 && namesakes.length > 0) own.push(...symbols);
      if (own.length === 0) meaningless.add(cues[at]);
      const counts = own.map((symbol) => symbolCounts.get(symbol) ?? 0);
      const telling = own.filter((_, index) => counts[index] <= TELLING_RATIO * Math.min(...counts));
      for (const symbol of telling) getOrCreate(meanings, cues[at], () => new Set()).add(symbol);
    }
  }
  for (const key of meaningless) meanings.delete(key);
  return meanings;
}
