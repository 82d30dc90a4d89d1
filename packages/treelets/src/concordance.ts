import { InputError } from "@espalier/io";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";
import { type Hit, hitsOf, type Match, type Search } from "./search/search.ts";
import { countUp } from "./store/arrays.ts";
import type { Kind } from "./store/kinds.ts";
import type { Treebank } from "./store/treebank.ts";
import { ABSENT } from "./store/vocabulary.ts";

export interface ConcordanceOptions {
  /** Sorts hits by the words before the match (nearest first), the words from its start on, or the words after it. */
  readonly sort?: "left" | "match" | "right";
  /** Keeps a uniform random sample of this many hits. */
  readonly sample?: number;
  readonly seed?: number;
  readonly offset?: number;
  readonly limit?: number;
}

/** The most matches that can be sorted or sampled, since they are all held in memory. */
const MAX_HELD = 1_000_000;

/** The number of words of context that are compared when hits are sorted. */
const DEPTH = 5;

/**
 * The hits of a search: sampled, then sorted, then paged. Hits that tie stay in the order of the corpus.
 * A hit's `tree` is its number in the whole index, even if a subcorpus was searched.
 */
export function* concordance<K extends Kind>(search: Search<K>, options: ConcordanceOptions = {}): Generator<Hit<K>> {
  const { sort, sample = Infinity, seed = 1, offset = 0, limit = Infinity } = options;
  const { bank } = search;
  const held = sort || sample < Infinity ? sampled(search, sample, seed) : undefined;
  const ordered = held && sort ? sorted(bank, held, sort) : held;
  for (const hit of ordered ? hitsOf(bank, ordered.slice(offset, offset + limit)) : search.hits(options))
    yield { ...hit, tree: bank.numberInIndex(hit.tree) };
}

/** Samples matches by Li's reservoir Algorithm L. It computes how many to skip, so skipped ones are never built. */
function sampled(search: Search, size: number, seed: number): Match[] {
  const generator = mersenne(seed);
  const random = () => 1 - uniformFloat64(generator);
  let threshold = 1;
  const next = (place: number) => {
    if (place + 1 < size) return place + 1;
    threshold *= random() ** (1 / size);
    return place + 1 + Math.floor(Math.log(random()) / Math.log1p(-threshold));
  };
  const reservoir: { match: Match; turn: number }[] = [];
  let turn = 0;
  for (const match of search.matches(0, next)) {
    reservoir[turn < size ? turn : Math.ceil(random() * size) - 1] = { match, turn: turn++ };
    if (reservoir.length > MAX_HELD) {
      const remedy = "Take a smaller sample, or narrow the request.";
      throw new InputError(`at most ${MAX_HELD} hits can be sorted or sampled.`, { remedy });
    }
  }
  return reservoir.sort((a, b) => a.turn - b.turn).map(({ match }) => match);
}

function sorted(bank: Treebank, matches: readonly Match[], by: ConcordanceOptions["sort"]): Match[] {
  // Collation is slow, so the distinct words are sorted once and hits are compared by their ranks. The empty word
  // stands for the end of the sentence, and sorts first.
  const numbers = new Map([["", 0]]);
  const contexts = new Int32Array(matches.length * DEPTH);
  matches.forEach((match, at) => {
    contextOf(bank, match, by).forEach((word, depth) => {
      if (!numbers.has(word)) numbers.set(word, numbers.size);
      contexts[at * DEPTH + depth] = numbers.get(word) as number;
    });
  });
  const ranks = ranksOf([...numbers.keys()]);
  const keys = contexts.map((word) => ranks[word]);
  const order = countUp(matches.length).sort((a, b) => {
    let depth = 0;
    while (depth < DEPTH - 1 && keys[a * DEPTH + depth] === keys[b * DEPTH + depth]) depth++;
    return keys[a * DEPTH + depth] - keys[b * DEPTH + depth] || a - b;
  });
  return Array.from(order, (at) => matches[at]);
}

/** Each word's rank in alphabetical order. Words that differ only in case have the same rank. */
function ranksOf(words: readonly string[]): Int32Array {
  const { compare } = new Intl.Collator("en", { sensitivity: "accent" });
  const order = countUp(words.length).sort((a, b) => compare(words[a], words[b]));
  const ranks = new Int32Array(words.length);
  for (let at = 1; at < order.length; at++)
    ranks[order[at]] = compare(words[order[at - 1]], words[order[at]]) === 0 ? ranks[order[at - 1]] : at;
  return ranks;
}

/** The words that a match is sorted by. They are read from the index's column, since restoring a sentence takes long. */
function contextOf(bank: Treebank, { tree, nodes }: Match, by: ConcordanceOptions["sort"]): string[] {
  const { segment, local } = bank.locate(tree);
  const [anchor, end] = [segment.starts[local], segment.starts[local + 1]];
  const rows = Object.values(nodes).flatMap((id) => (id > 0 && Number.isInteger(id) ? anchor + id : []));
  const after = (row: number) => {
    // A phrase's descendants are the rows that follow it, so this skips to the first row outside the phrase.
    let next = row + 1;
    while (bank.kind !== "dependency" && next < end && next + segment.toParent[next] >= row) next++;
    return next;
  };
  const first = rows.length > 0 ? Math.min(...rows) : anchor + 1;
  const start = by === "left" ? first - 1 : by === "match" ? first : Math.max(first, ...rows.map(after));
  const [forms, vocabulary] = [segment.column("form"), segment.vocabulary("form")];
  const words: string[] = [];
  for (let row = start; row > anchor && row < end && words.length < DEPTH; row += by === "left" ? -1 : 1)
    if (forms[row] !== ABSENT) words.push(vocabulary.at(forms[row]));
  return words;
}
