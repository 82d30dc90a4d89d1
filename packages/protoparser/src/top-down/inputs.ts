// How words, rules and places are named in the vocabularies. Planning and decoding must agree on it.
import type { CoverageData } from "../lexicon/coverage.ts";
import type { Word } from "../names/index.ts";
import type { ActionLayout } from "../network/scores.ts";
import type { Bag } from "../network/trace.ts";
import type { Settings } from "../settings.ts";
import { getOrCreate, type PairCountsData } from "../tally.ts";
import type { ExampleOutline } from "../vectors/outline.ts";
import type { ConjunctOrderData } from "./conjunct-order.ts";
import { placesOf, ROOT, type Rule } from "./rule.ts";

/** What decoding needs besides the network. */
export interface TopDownKnowledge {
  /** All rules, in the order of the network's action scores. */
  readonly rules: readonly Rule[];
  /**
   * Labels such as `call`, whose first argument is the real predicate. Only a parser with an encoder has this list.
   * Without it, every node's label is its head, even the brackets of `(today)`.
   */
  readonly operators?: readonly string[];
  readonly longest: number;
  readonly types: PairCountsData;
  readonly coverage: CoverageData;
  readonly variables: PairCountsData;
  readonly order: ConjunctOrderData;
  /** The examples that candidate forms are compared with. Only a parser with an encoder has them. */
  readonly examples?: readonly ExampleOutline[];
  /** The actions' shapes, and which actions are untrained. Only a parser with prototypes has this. */
  readonly layout?: ActionLayout;
}

/** The hole that the next action fills: its argument position, and the number of binders around it. */
export interface Frontier {
  readonly place: string;
  readonly depth: number;
  /** If the hole is an item of a list, such as a conjunction, that list's head. */
  readonly list?: string;
}

const PREFIX = 3;
const SUFFIX = 3;

export const entryOf = (word: Word) => word.key;

/** Vocabulary entries for a word's prefixes and suffix, which are informative even when the word itself is new. */
export function letterEntries({ key }: Word, { wordParts }: Settings): string[] {
  if (!wordParts || !/^\p{L}{3,}$/u.test(key)) return [];
  const [short, long, ending] = [key.slice(0, PREFIX), key.slice(0, PREFIX + 2), key.slice(-SUFFIX)];
  return [` ${short}-`, ` ${long}--`, ` -${ending}`];
}

export const typeEntries = ({ names }: Word) => names.map(({ type }) => ` :${type}`);

/** The entries of the `nodes` vocabulary that exist only because of this rule's symbol. */
export function ownEntries(rule: Rule): string[] {
  return [rule.key, `in ${rule.head}`, ...placesOf(rule, ROOT).map((place) => `at ${place}`)];
}

/** Returns a cached function from the last rule and the next hole to the decoder's input. `rowsOf` looks entries up. */
export function moveInputs(rowsOf: (entries: string[]) => Bag) {
  const bags = new Map<string, Bag>();
  return (last: Rule | undefined, { place, depth, list }: Frontier): Bag =>
    getOrCreate(bags, `${last?.key}\t${place}\t${depth}\t${list}`, () =>
      rowsOf([
        ...(last ? [last.key] : []),
        `at ${place}`,
        `depth ${depth}`,
        ...(list === undefined ? [] : [`in ${list}`]),
      ]),
    );
}
