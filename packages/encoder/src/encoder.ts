import { InputError } from "@espalier/io";
import {
  type Backend,
  type Graph,
  type Matrix,
  type Network,
  type Parameters,
  pickRows,
  rowOf,
  simd,
  spansOf,
  type Tensor,
} from "@espalier/tensor";
import type { EncoderIdentity, EncoderModel } from "./model.ts";
import { type Tokenised, Tokeniser } from "./tokeniser.ts";
import { transform } from "./transformer.ts";

/** The words of one sentence, each in its context. */
export interface EncodedWords {
  /** A row of length 1 for each word: the mean of its tokens' vectors. */
  readonly vectors: Matrix;
  /** How closely another sentence must match each word to say the same, in log odds. Only a trained encoder has it. */
  readonly salience?: Float32Array;
}

/** Sentences are encoded together up to so many tokens. More is no faster, and takes more memory. */
const BATCH_TOKENS = 128;

export class Encoder implements EncoderIdentity {
  readonly name: string;
  readonly checksum: string;
  readonly tokeniser: Tokeniser;
  /** Of each vector. */
  readonly width: number;
  /** The most tokens in one text, its two boundaries included. */
  readonly maxTokens: number;
  /** Whether it was trained to match words, and so gives their salience. */
  readonly weighsWords: boolean;
  readonly #network: Network;

  constructor(
    readonly model: EncoderModel,
    backend: Backend = simd,
  ) {
    // The table of tokens stays outside the network, which would copy all of it to use a dozen rows.
    const { tokens, ...layers } = model.weights;
    this.name = model.name;
    this.checksum = model.checksum;
    this.tokeniser = new Tokeniser(model.tokeniser);
    this.width = tokens.cols;
    this.maxTokens = layers.positions.rows;
    this.weighsWords = "salience.weight" in layers;
    this.#network = backend.load(layers, { frozen: Object.keys(layers) });
  }

  /** For each text, a row for each token: what `transformers` calls the last hidden state. */
  encodeTokens(texts: readonly string[]): Matrix[] {
    const sequences = texts.map((text) => ({ tokens: this.tokeniser.text(text), words: [] }));
    return this.#inBatches(sequences, (g, _, x, batch) => split(g.read(x), lengthsOf(batch)));
  }

  /** For each sentence, its words in their context. */
  encodeWords(sentences: readonly (readonly string[])[]): EncodedWords[] {
    const sequences = sentences.map((words) => this.tokeniser.words(words));
    return this.#inBatches(sequences, (g, p, x, batch) => {
      const counts = batch.map(({ words }) => words.length);
      const { vectors, salience } = poolWords(g, p, x, batch);
      const saliences = salience && split(g.read(salience), counts);
      return split(g.read(vectors), counts).map((rows, at) => ({ vectors: rows, salience: saliences?.[at].data }));
    });
  }

  /** For each text, a vector of length 1: the mean of its tokens'. The product of two says how alike the texts are. */
  embed(texts: readonly string[]): Float32Array[] {
    const sequences = texts.map((text) => this.tokeniser.text(text));
    const wholes = sequences.map((tokens) => ({ tokens, words: [[...tokens.keys()]] }));
    return this.#inBatches(wholes, (g, p, x, batch) => {
      const means = g.read(poolWords(g, p, x, batch).vectors);
      return batch.map((_, row) => rowOf(means, row));
    });
  }

  /** Whether `encodeWords` can take this sentence. */
  fits(words: readonly string[]): boolean {
    return this.tokeniser.words(words).tokens.length <= this.maxTokens;
  }

  #inBatches<Result>(
    sequences: readonly Tokenised[],
    read: (g: Graph, p: Parameters, x: Tensor, batch: readonly Tokenised[]) => Result[],
  ): Result[] {
    const batches: Tokenised[][] = [];
    let room = 0;
    for (const sequence of sequences) {
      const { length } = sequence.tokens;
      if (length > this.maxTokens) {
        const problem = `this text has ${length} tokens, and the encoder's limit is ${this.maxTokens}.`;
        throw new InputError(problem, { remedy: "Split it into sentences or paragraphs." });
      }
      if (length > room || batches.length === 0) {
        batches.push([]);
        room = BATCH_TOKENS;
      }
      batches[batches.length - 1].push(sequence);
      room -= length;
    }
    return batches.flatMap((batch) =>
      this.#network.infer((g, p) => {
        const { rows, cols, data } = pickRows(
          this.model.weights.tokens,
          batch.flatMap(({ tokens }) => tokens),
        );
        const tokens = { embeddings: g.constant(rows, cols, data), lengths: lengthsOf(batch) };
        return read(g, p, transform(g, p, this.model.architecture, tokens), batch);
      }),
    );
  }
}

export const lengthsOf = (batch: readonly Tokenised[]) => batch.map(({ tokens }) => tokens.length);

/** From a row of `x` for each token of the batch, a row for each word. */
export function poolWords(g: Graph, p: Parameters, x: Tensor, batch: readonly Tokenised[]) {
  const { starts } = spansOf(lengthsOf(batch));
  const groups = batch.flatMap(({ words }, at) => words.map((word) => word.map((position) => starts[at] + position)));
  const means = g.pool(x, groups, "mean");
  const salience: Tensor | undefined =
    p["salience.weight"] && g.linear(means, p["salience.weight"], p["salience.bias"]);
  return { vectors: g.unitRows(means), salience };
}

function split({ cols, data }: Matrix, counts: readonly number[]): Matrix[] {
  const { starts } = spansOf(counts);
  return counts.map((rows, at) => ({ rows, cols, data: data.subarray(starts[at] * cols, (starts[at] + rows) * cols) }));
}
