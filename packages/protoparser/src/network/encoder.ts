import { type Graph, rowOf, type Spans, spansOf, type Tensor, zeros } from "@espalier/tensor";
import type { Settings } from "../settings.ts";
import { getOrCreate, sum } from "../tally.ts";
import type { Bag, Input } from "./trace.ts";
import type { ParserParameters } from "./weights.ts";

/** What a forward pass needs: the computation graph `g`, the parameters `p`, the settings and the dropout rate. */
export interface Pass {
  readonly g: Graph;
  readonly p: ParserParameters;
  readonly settings: Settings;
  readonly dropout: number;
}

/** The result of one attention step, with a row for each parse. */
export interface Attended {
  readonly output: Tensor;
  /** The attention weights over the words, padded to the length of the longest utterance. */
  readonly attention: Tensor;
  /** The attention-weighted sum of the pre-trained encoder's word vectors. Only a parser with prototypes has it. */
  readonly reading?: Tensor;
}

/** A batch of utterances, encoded by a bidirectional LSTM, for the decoders to attend to. */
export class Encoding {
  /** The decoder's first hidden state, a row for each utterance. */
  readonly start: Tensor;
  /** A whitened unit vector for each utterance. Only a parser with prototypes has it. */
  readonly sentences?: Tensor;
  readonly #pass: Pass;
  readonly #keys: Tensor;
  readonly #values: Tensor;
  readonly #vectors?: Tensor;
  readonly #starts: number[];
  readonly #lengths: number[];

  constructor(pass: Pass, utterances: readonly Input[]) {
    const { g, p, dropout } = pass;
    const lengths = utterances.map(({ words }) => words.length);
    this.#starts = Array.from(spansOf(lengths).starts);
    const bags = utterances.flatMap(({ words }) => words);
    const vectors = utterances[0].vectors && g.dropout(vectorsOf(pass, utterances, this.#starts), dropout);
    const { embeddings, rows } = vectors
      ? { embeddings: g.concat([g.pool(p.words, bags, "sum"), g.linear(vectors, p.projection)]), rows: undefined }
      : embedDistinct(pass, bags);
    if (vectors && p.centre) {
      const words = this.#starts.map((start, at) =>
        Array.from({ length: lengths[at] - 2 }, (_, word) => start + 1 + word),
      );
      this.sentences = g.unitRows(g.linear(g.sub(g.pool(vectors, words, "mean"), p.centre), p.whitening));
      this.#vectors = vectors;
    }
    const [forward, backward] = (["forward", "backward"] as const).map((direction) => {
      const gates = g.linear(embeddings, p[`${direction}.input`], p[`${direction}.bias`]);
      return g.lstm(gates, p[`${direction}.recurrent`], lengths, { rows, reverse: direction === "backward" });
    });
    const ends = this.#starts.map((start, utterance) => start + lengths[utterance] - 1);
    const cells = g.concat([g.gather(forward.c, ends), g.gather(backward.c, this.#starts)]);

    this.start = g.tanh(g.linear(cells, p["start.weight"], p["start.bias"]));
    this.#values = g.concat([forward.h, backward.h]);
    this.#keys = g.linear(this.#values, p.keys);
    this.#lengths = lengths;
    this.#pass = pass;
  }

  /** Computes attention for each row of `states`, over the utterance whose index is in `utterances`. */
  attend(states: Tensor, utterances: readonly number[]): Attended {
    const { g, p, dropout } = this.#pass;
    const spans: Spans = {
      starts: utterances.map((utterance) => this.#starts[utterance]),
      lengths: utterances.map((utterance) => this.#lengths[utterance]),
    };
    const attention = g.softmax(g.scores(states, this.#keys, spans));
    const context = g.weightedSum(attention, this.#values, spans);
    const output = g.dropout(g.tanh(g.linear(g.concat([states, context]), p.output)), dropout);
    return { output, attention, reading: this.#vectors && g.weightedSum(attention, this.#vectors, spans) };
  }
}

/** Embeds each distinct word once. With no contextual vectors, a word's embedding is the same wherever it occurs. */
function embedDistinct({ g, p }: Pass, bags: readonly Bag[]): { embeddings: Tensor; rows: number[] } {
  const distinct: Bag[] = [];
  const seen = new Map<string, number>();
  const rows = bags.map((bag) => getOrCreate(seen, bag.join(), () => distinct.push(bag) - 1));
  return { embeddings: g.pool(p.words, distinct, "sum"), rows };
}

/** Stacks the utterances' word vectors, with a row for each position. The boundary symbols get rows of zeros. */
function vectorsOf({ g, p }: Pass, utterances: readonly Input[], starts: readonly number[]): Tensor {
  const table = zeros(sum(utterances.map(({ words }) => words.length)), p.projection.cols);
  for (const [at, { vectors = [] }] of utterances.entries()) {
    for (const [word, vector] of vectors.entries()) rowOf(table, starts[at] + 1 + word).set(vector);
  }
  return g.constant(table.rows, table.cols, table.data);
}
