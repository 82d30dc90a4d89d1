import type { Word } from "../names/index.ts";
import { PairCounts, tally, withEntries } from "../tally.ts";
import { type Sample, sitesOf } from "../top-down/expression.ts";
import { isLexical } from "../top-down/rule.ts";
import { structurePenalties } from "../top-down/structure-penalties.ts";

/** How often a word had no symbol in the form, or a symbol no word, and out of how many examples. */
type Misses = readonly [missed: number, all: number];

export interface CoverageData {
  /** Each word, the symbols that it can stand for, and how often its example's form has none of them. */
  readonly words: [key: string, symbols: string[], misses: Misses][];
  /** Each symbol, and how often its example's utterance has no word that stands for it. */
  readonly symbols: [symbol: string, misses: Misses][];
}

/** A word is listed for a symbol if it stands for that symbol in at least this share of its occurrences. */
const LEAST_SHARE = 0.08;
/** Pseudo-counts that smooth each miss rate: `missed` misses in `all` examples. */
const PRIOR = { missed: 0.5, all: 2 };
/** The lowest miss rate that is assumed, since new utterances are less regular than the examples. */
const FLOOR = 0.01;
/** The chance that an unknown word stands for a symbol that no known word accounts for. */
const UNKNOWN_SAYS = 0.1;
const PENALTY_CHANCE = 0.03;

const keyOf = ({ key, names }: Word) => (key.startsWith("<") ? `${key}${names[0]?.type}` : key);

function contentsOf({ root }: Sample) {
  const nodes = sitesOf(root).map(({ node }) => node);
  return {
    symbols: new Set(nodes.flatMap(({ rule }) => (isLexical(rule) ? [rule.head] : []))),
    copied: new Set(nodes.flatMap(({ pointer, cues }) => (pointer ? cues : []))),
  };
}

/** Whether a form ignores a word: it neither copies the word, nor has one of the symbols in `meanings`. */
function isIdle(word: Word, meanings: readonly string[], { symbols, copied }: ReturnType<typeof contentsOf>): boolean {
  return !copied.has(word) && (word.required === true || !meanings.some((symbol) => symbols.has(symbol)));
}

function logChance([missed, all]: Misses, isMissed: boolean): number {
  const chance = Math.max(FLOOR, (missed + PRIOR.missed) / (all + PRIOR.all));
  return Math.log(isMissed ? chance : 1 - chance);
}

/**
 * Scores how well a form and an utterance account for each other. It penalises words that the form ignores, and symbols
 * that no word stands for, by how rare that is in the examples. The network overlooks both on unfamiliar input.
 */
export class Coverage {
  readonly #words: ReadonlyMap<string, { symbols: readonly string[]; misses: Misses }>;
  readonly #symbols: ReadonlyMap<string, Misses>;

  constructor(private readonly data: CoverageData) {
    this.#words = new Map(data.words.map(([key, symbols, misses]) => [key, { symbols, misses }]));
    this.#symbols = new Map(data.symbols);
  }

  static learn(samples: readonly Sample[]): Coverage {
    const [cues, occurrences] = [new PairCounts(), new Map<string, number>()];
    for (const { words, root } of samples) {
      for (const word of words) tally(occurrences, keyOf(word));
      for (const { node } of sitesOf(root)) {
        // A name may be the only word that expresses its predicate, as in "jobs at IBM".
        const sayers = [...node.cues, ...node.children.flatMap(({ pointer }) => pointer ?? [])];
        if (isLexical(node.rule)) for (const word of sayers) cues.add(keyOf(word), node.rule.head);
      }
    }
    const listed = new Map(
      [...occurrences].map(([key, count]) => [
        key,
        [...cues.row(key)].flatMap(([symbol, times]) => (times >= LEAST_SHARE * count ? [symbol] : [])),
      ]),
    );
    const [idle, silent, uses] = [new Map<string, number>(), new Map<string, number>(), new Map<string, number>()];
    for (const sample of samples) {
      const contents = contentsOf(sample);
      const said = new Set(sample.words.flatMap((word) => listed.get(keyOf(word)) ?? []));
      for (const word of sample.words) {
        if (isIdle(word, listed.get(keyOf(word)) ?? [], contents)) tally(idle, keyOf(word));
      }
      for (const symbol of contents.symbols) {
        tally(uses, symbol);
        if (!said.has(symbol)) tally(silent, symbol);
      }
    }
    return new Coverage({
      words: [...occurrences].map(([key, count]) => [key, listed.get(key) ?? [], [idle.get(key) ?? 0, count]]),
      symbols: [...uses].map(([symbol, count]) => [symbol, [silent.get(symbol) ?? 0, count]]),
    });
  }

  /** A copy in which the lesson's words, and any new symbols, have their statistics recounted from `samples`. */
  revised(samples: readonly Sample[], lesson: readonly Sample[]): Coverage {
    const { words, symbols } = Coverage.learn(samples).data;
    return new Coverage({
      words: withEntries(this.data.words, words, new Set(lesson.flatMap((sample) => sample.words.map(keyOf)))),
      symbols: [...this.data.symbols, ...symbols.filter(([symbol]) => !this.#symbols.has(symbol))],
    });
  }

  /** The coverage of a sample's form, as a log probability up to a term that is the same for every form. */
  score(sample: Sample): number {
    const contents = contentsOf(sample);
    const said = new Set<string>();
    let score = structurePenalties(sample.root) * Math.log(PENALTY_CHANCE);
    let excuse = -Infinity;
    for (const word of sample.words) {
      const entry = this.#words.get(keyOf(word));
      if (!entry && word.names.length === 0) excuse = Math.log(UNKNOWN_SAYS);
      for (const symbol of entry?.symbols ?? []) said.add(symbol);
      if (entry && (entry.symbols.length > 0 || word.names.length > 0)) {
        score += logChance(entry.misses, isIdle(word, entry.symbols, contents));
      }
    }
    for (const symbol of contents.symbols) {
      if (!said.has(symbol)) score += Math.max(excuse, logChance(this.#symbols.get(symbol) ?? [1, 1], true));
    }
    return score;
  }

  toJSON(): CoverageData {
    return this.data;
  }
}
