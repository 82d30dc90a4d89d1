// Word alignment of parallel text, in both directions.
import { InputError } from "@espalier/io";
import { alignWords, BASE_RATE } from "./align.ts";
import { fold } from "./stem.ts";

export interface SentencePair {
  readonly source: readonly string[];
  readonly target: readonly string[];
}

/** The positions of two words that translate each other, counted from 0. */
export type WordLink = readonly [source: number, target: number];

/** The limit on source length times target length, summed over all pairs. It bounds the memory that aligning takes. */
export const MAX_WORD_PAIRS = 20_000_000;

/** Words are matched by this many first letters, which serves as a stemmer in many languages. */
const PREFIX = 5;
/** How strongly alignment prefers words at the same relative position in the two sentences. */
const DIAGONAL = 4;
/** Two words are linked only if the geometric mean of the two directions' probabilities reaches this. */
const LEAST_PROBABILITY = 0.35;

/** A pair's size, as counted against `MAX_WORD_PAIRS`. A short pair takes about the memory of ten words a side. */
const sizeOf = ({ source, target }: SentencePair) => Math.max(source.length, 10) * Math.max(target.length, 10);

function checkSize(size: number): void {
  if (size <= MAX_WORD_PAIRS) return;
  throw new InputError(`these sentences make more than ${MAX_WORD_PAIRS} pairs of words.`, {
    remedy: "Align the text in parts.",
  });
}

export function alignSentences(pairs: readonly SentencePair[]): WordLink[][] {
  checkSize(pairs.reduce((sum, pair) => sum + sizeOf(pair), 0));
  const keysOf = (words: readonly string[]) =>
    words.map((word) => (/\d/.test(word) ? word : fold(word).slice(0, PREFIX)) || word);
  const [sources, targets] = [pairs.map(({ source }) => keysOf(source)), pairs.map(({ target }) => keysOf(target))];
  const [forward, backward] = [explain(sources, targets), explain(targets, sources)];
  return pairs.map(({ source, target }, index) => {
    const [there, back] = [forward(index), backward(index)];
    const scores = source.map((_, i) => target.map((_, j) => Math.sqrt(there[i][j] * back[j][i])));
    const isBestOfEither = (i: number, j: number) =>
      scores[i].every((score) => score <= scores[i][j]) || scores.every((row) => row[j] <= scores[i][j]);
    return scores.flatMap((row, i) =>
      row.flatMap((score, j): WordLink[] => (score >= LEAST_PROBABILITY && isBestOfEither(i, j) ? [[i, j]] : [])),
    );
  });
}

/** Aligns in one direction. For a pair's index, gives the probability that each word came from each other-side word. */
function explain(sides: readonly string[][], others: readonly string[][]): (index: number) => number[][] {
  const pairs = sides.map((words, index) => ({ words, symbols: [...new Set(others[index])] }));
  const { posteriors } = alignWords(pairs, { prior: (word, symbol) => (word === symbol ? 1 : BASE_RATE) });
  return (index) => {
    const [{ words, symbols }, other] = [pairs[index], others[index]];
    const columns = other.map((word) => symbols.indexOf(word));
    return words.map((_, row) => {
      const posterior = posteriors[index].subarray(row * (symbols.length + 1));
      const weights = columns.map(
        (column, at) =>
          posterior[column] * Math.exp(-DIAGONAL * Math.abs((row + 0.5) / words.length - (at + 0.5) / other.length)),
      );
      const scale = (1 - posterior[symbols.length]) / (weights.reduce((sum, weight) => sum + weight, 0) || 1);
      return weights.map((weight) => weight * scale);
    });
  };
}

/** One line of Pharaoh format: `0-0 1-2`. */
export function formatPharaoh(links: readonly WordLink[]): string {
  return links.map(([source, target]) => `${source}-${target}`).join(" ");
}

export interface Side {
  readonly file: string;
  readonly sentences: Iterable<readonly string[]> | AsyncIterable<readonly string[]>;
}

/**
 * Pairs the sentences of two files, which must have as many as each other, apart from empty lines at the end. It reads
 * both in step, and so stops as soon as they are too long to align.
 */
export async function pairSentences(source: Side, target: Side): Promise<SentencePair[]> {
  const readers = [source, target].map(async function* ({ sentences }) {
    yield* sentences;
  });
  const pairs: SentencePair[] = [];
  for (let size = 0; ; ) {
    const [left, right] = [await readers[0].next(), await readers[1].next()];
    if (left.done && right.done) return pairs;
    if (!left.done && !right.done) {
      const pair = { source: left.value, target: right.value };
      size += sizeOf(pair);
      checkSize(size);
      pairs.push(pair);
    } else if ((left.value ?? right.value)?.length) {
      const [short, long] = left.done ? [source, target] : [target, source];
      const remedy = "Give both files the same sentences, in the same order.";
      throw new InputError(`this file has ${pairs.length} sentences, but ${long.file} has more.`, {
        file: short.file,
        remedy,
      });
    }
  }
}
