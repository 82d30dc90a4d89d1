import type { Graph, Tensor } from "@espalier/tensor";
import { foldForm, plainPunctuation, shapeOf } from "../characters.ts";

export interface VocabularyData {
  /** The names of the learned embeddings, as `spellingFeatures` gives them. */
  readonly features: readonly string[];
  /** The words that have a pretrained vector, normalised by `foldForm`. */
  readonly words: readonly string[];
  readonly dimension: number;
  /** The pretrained vectors, quantised: `dimension` bytes for each of `words`, in units of `VECTOR_STEP`. */
  readonly vectors: Int8Array;
}

export const VECTOR_STEP = 1 / 40;

/** A word as input to a network: its row indices in the embedding tables. */
export interface WordInput {
  /** The row of its pretrained vector, or -1. */
  readonly vector: number;
  /** The row of its own learned embedding, or -1. */
  readonly word: number;
  /** The rows of the embeddings of its shape and affixes. */
  readonly spelling: readonly number[];
}

/** A batch of word sequences, concatenated. `lengths` has the number of words in each. */
export interface Batch {
  readonly inputs: readonly WordInput[];
  /** Each word's index in `inputs`, where equal words share an input. By default, each has its own. */
  readonly rows?: readonly number[];
  readonly lengths: readonly number[];
}

const LONGEST_SHAPE = 8;

/** The cache is emptied after this many look-ups, since its keys are slices that keep the whole input in memory. */
const CACHE_LOOKUPS = 1 << 18;

/** Names a word's embedding features: the word itself first, then its shape, length, prefix and suffixes. */
export function spellingFeatures(form: string): string[] {
  const plain = plainPunctuation(form);
  const word = plain.toLowerCase().replace(/\d/g, "0");
  const features = [`w${word}`, `h${shapeOf(plain).slice(0, LONGEST_SHAPE)}`, `l${Math.min(word.length, 12)}`];
  if (word.length > 4) features.push(`p${word.slice(0, 3)}`);
  for (let length = 1; length <= 4 && length < word.length; length++) features.push(`s${word.slice(-length)}`);
  return features;
}

export class Vocabulary {
  readonly #features = new Map<string, number>();
  readonly #words = new Map<string, number>();
  readonly #cache = new Map<string, WordInput>();
  #lookups = 0;

  constructor(readonly data: VocabularyData) {
    for (let row = 0; row < data.features.length; row++) this.#features.set(data.features[row], row);
    for (let row = 0; row < data.words.length; row++) this.#words.set(data.words[row], row);
  }

  hasVector(folded: string): boolean {
    return this.#words.has(folded);
  }

  inputOf(form: string): WordInput {
    if (++this.#lookups % CACHE_LOOKUPS === 0) this.#cache.clear();
    let input = this.#cache.get(form);
    if (!input) {
      const [word, ...spelling] = spellingFeatures(form).map((feature) => this.#features.get(feature) ?? -1);
      input = { vector: this.#words.get(foldForm(form)) ?? -1, word, spelling: spelling.filter((row) => row >= 0) };
      this.#cache.set(form, input);
    }
    return input;
  }

  /** Returns a row for each input: the sum of its learned embeddings, concatenated with its pretrained vector. */
  embed(g: Graph, embeddings: Tensor, inputs: readonly WordInput[]): Tensor {
    const groups = inputs.map(({ word, spelling }) => (word < 0 ? spelling : [word, ...spelling]));
    const learned = g.pool(embeddings, groups, "sum");
    const { dimension, vectors } = this.data;
    if (dimension === 0) return learned;
    const values = new Float32Array(inputs.length * dimension);
    inputs.forEach(({ vector }, row) => {
      if (vector >= 0) values.set(vectors.subarray(vector * dimension, (vector + 1) * dimension), row * dimension);
    });
    return g.concat([learned, g.scale(g.constant(inputs.length, dimension, values), VECTOR_STEP)]);
  }

  /** A batch in which equal words share an input, so that the first layer projects each only once. */
  batchOf(sequences: readonly (readonly string[])[]): Batch {
    const rowOf = new Map<string, number>();
    const inputs: WordInput[] = [];
    const rows: number[] = [];
    for (const sequence of sequences) {
      for (const form of sequence) {
        let row = rowOf.get(form);
        if (row === undefined) {
          row = inputs.push(this.inputOf(form)) - 1;
          rowOf.set(form, row);
        }
        rows.push(row);
      }
    }
    return { inputs, rows, lengths: sequences.map(({ length }) => length) };
  }
}
