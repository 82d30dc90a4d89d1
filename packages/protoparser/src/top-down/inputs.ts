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
  /** In the order of the network's scores. */
  readonly rules: readonly Rule[];
  /** With an encoder. A parser with no list takes each node's label for its head, even the brackets of `(today)`. */
  readonly operators?: readonly string[];
  readonly longest: number;
  readonly types: PairCountsData;
  readonly coverage: CoverageData;
  readonly variables: PairCountsData;
  readonly order: ConjunctOrderData;
  /** With an encoder. */
  readonly examples?: readonly ExampleOutline[];
  /** With prototypes. */
  readonly layout?: ActionLayout;
}

/** Where the next action goes. */
export interface Frontier {
  readonly place: string;
  readonly depth: number;
  /** The head of the list that it would be an item of. */
  readonly list?: string;
}

const PREFIX = 3;
const SUFFIX = 3;

export const entryOf = (word: Word) => word.key;

/** The parts of a word's spelling, which still say something when the word itself is new. */
export function letterEntries({ key }: Word, { wordParts }: Settings): string[] {
  if (!wordParts || !/^\p{L}{3,}$/u.test(key)) return [];
  const [short, long, ending] = [key.slice(0, PREFIX), key.slice(0, PREFIX + 2), key.slice(-SUFFIX)];
  return [` ${short}-`, ` ${long}--`, ` -${ending}`];
}

export const typeEntries = ({ names }: Word) => names.map(({ type }) => ` :${type}`);

/** The entries of `nodes` that only this rule, or another of its symbol, brings about. */
export function ownEntries(rule: Rule): string[] {
  return [rule.key, `in ${rule.head}`, ...placesOf(rule, ROOT).map((place) => `at ${place}`)];
}

/** Gives the decoder's input after a rule, and remembers it. `rowsOf` looks entries up. */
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
