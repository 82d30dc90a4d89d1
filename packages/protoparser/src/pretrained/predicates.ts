// A database's tables and columns as the parser's predicates. None was seen in training, so each is encoded by name.
import { type Encoder, meanOf } from "@espalier/encoder";
import { rowOf, unit } from "@espalier/tensor";
import { fold, stem, tokenise } from "@espalier/text";
import { expansionsOf } from "./abbreviations.ts";

export const PREDICATE_TYPES = [
  "row",
  "number",
  "text",
  "code",
  "date",
  "boolean",
  "blob",
  "measure",
  "total",
] as const;

/** The range of a numeric column, as found in a sample of its values. */
export interface NumberRange {
  readonly least: number;
  readonly most: number;
  readonly isWhole: boolean;
}

export const isYears = ({ least, most, isWhole }: NumberRange) => isWhole && least > 1500 && most < 2100;

export interface Predicate {
  /** The predicate's name in a form: `orders`, or `orders.total`. */
  readonly symbol: string;
  /** The data type. A table is a `row`, a `measure` is a formula over one row, and a `total` is an aggregate. */
  readonly type: (typeof PREDICATE_TYPES)[number];
  /** The index of its table among the predicates. A table has its own index. */
  readonly table: number;
  /** Its label, and then any synonyms. */
  readonly names: readonly string[];
  readonly isKey?: boolean;
  /** Whether this is the column by which its table's rows are shown, such as a name or title. */
  readonly isName?: boolean;
  /** For a foreign key, the table that it refers to. */
  readonly refers?: number;
  readonly range?: NumberRange;
}

export interface Word {
  /** In lower case, without accents. */
  readonly text: string;
  readonly stem: string;
  /** The word's contextual vector, of length 1. */
  readonly vector: Float32Array;
}

export interface EncodedPredicate extends Predicate {
  /** The words of each name. */
  readonly wordings: readonly (readonly Word[])[];
  /** The mean of its names' vectors. */
  readonly prototype: Float32Array;
}

/** Names are cut to this many words. Longer ones are sentences, such as survey questions, whose start says enough. */
const MAX_NAME_WORDS = 12;
const MAX_WORD_LENGTH = 30;

export function encodeWords(encoder: Encoder, sentences: readonly (readonly string[])[]) {
  return encoder.encodeWords(sentences).map(({ vectors }, index) => ({
    words: sentences[index].map(
      (text, at): Word => ({ text: fold(text), stem: stem(fold(text)), vector: rowOf(vectors, at) }),
    ),
    mean: meanOf(vectors),
  }));
}

export interface EncodedName {
  readonly words: readonly Word[];
  readonly mean: Float32Array;
}

export type NameCache = Map<string, EncodedName>;

export function meanVector(vectors: readonly Float32Array[], width: number): Float32Array {
  const mean = new Float32Array(width);
  for (const vector of vectors) for (let at = 0; at < width; at++) mean[at] += vector[at] / vectors.length;
  return mean;
}

/** Each name is encoded once, and kept in `cache`. */
export function encodeNames(encoder: Encoder, names: readonly string[], cache: NameCache): EncodedName[] {
  const fresh = [...new Set(names)].filter((name) => !cache.has(name));
  const wordsOf = (name: string) => {
    const words = tokenise(name).map(({ text }) => text.slice(0, MAX_WORD_LENGTH));
    return words.length > 0 ? words.slice(0, MAX_NAME_WORDS) : ["?"];
  };
  for (const [index, encoded] of encodeWords(encoder, fresh.map(wordsOf)).entries()) cache.set(fresh[index], encoded);
  return names.map((name) => cache.get(name) as EncodedName);
}

export function encodePredicates<Own extends Predicate>(
  encoder: Encoder,
  predicates: readonly Own[],
  cache: NameCache,
): (Own & EncodedPredicate)[] {
  const guesses = new Map<string, string[]>();
  const wordings = predicates.map(({ names }) => [...names, ...expansionsOf(names[0], encoder, guesses)]);
  encodeNames(encoder, wordings.flat(), cache);
  return predicates.map((predicate, at) => {
    const names = encodeNames(encoder, wordings[at], cache);
    const means = names.map(({ mean }) => mean);
    const prototype = means.length === 1 ? means[0] : unit(meanVector(means, encoder.width));
    return { ...predicate, wordings: names.map(({ words }) => words), prototype };
  });
}
