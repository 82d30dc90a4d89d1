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
  /** Those of them that it hardly ever comes without. */
  readonly implies: readonly string[];
  /** The symbols that the word is there for: every example with the word has one of them. Most words have none. */
  readonly means: readonly string[];
}

type Tendencies = Omit<WordEvidence, "means"> & { readonly examples: number };

export interface EvidenceJSON {
  readonly words: readonly (readonly [key: string, evidence: WordEvidence])[];
  /** The constants that nearly always have a word naming them. One without such a word was invented by the decoder. */
  readonly named: readonly string[];
  /** The symbols that some example asks for in function words alone, as "list all the shows" does. */
  readonly wordless: readonly string[];
}

const SUGGESTS = { share: 0.5, lift: 1.5 };
const IMPLIES = { share: 0.9, examples: 4 };
const UNNAMED_SHARE = 0.25;
/** Of the symbols that go with a word, those this many times commoner than the rarest are not its meaning. */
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

/** A negation is also known by the word after it, since "no more" and "non stop" negate no part of a form. */
export function negationPhrase(words: readonly Word[], at: number): string {
  return `${words[at].key} ${words[at + 1]?.key ?? ""}`;
}

export const typeCue = (type: string) => `:${type}`;

/** What may suggest a symbol: each word, the types of each name, and negations with their next words. */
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
  // Only a constant that some form has without a word for it can be decoded without one.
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
 * For each word, the symbols of which a form must have one. In each example a word gets the symbols that it implies,
 * and those that it suggests and no commoner word does. Failing those, a word that spells a symbol gets that one, or
 * else all of the example's. A word that gets none in some example, such as "hopefully", has no meaning.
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
