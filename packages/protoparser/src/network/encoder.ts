import { type Graph, rowOf, type Spans, spansOf, type Tensor, zeros } from "@espalier/tensor";
import type { Settings } from "../settings.ts";
import { getOrCreate, sum } from "../tally.ts";
import type { Bag, Input } from "./trace.ts";
import type { ParserParameters } from "./weights.ts";

/** One run of the network. */
export interface Pass {
  readonly g: Graph;
  readonly p: ParserParameters;
  readonly settings: Settings;
  readonly dropout: number;
}

/** What a step of the decoder has read, a row for each parse. */
export interface Attended {
  readonly output: Tensor;
  /** As wide as the longest utterance. */
  readonly attention: Tensor;
  /** With prototypes, the encoder's vectors under that attention. */
  readonly reading?: Tensor;
}

/** A batch of utterances, read in both directions, for the decoders to attend to. */
export class Encoding {
  /** The decoder's first hidden state, a row for each utterance. */
  readonly start: Tensor;
  /** With prototypes, a vector of length 1 for each utterance. */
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

  /** Each row of `states` attends to its utterance. */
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

/** Without vectors a word is the same in any context, so each distinct one is embedded and projected once. */
function embedDistinct({ g, p }: Pass, bags: readonly Bag[]): { embeddings: Tensor; rows: number[] } {
  const distinct: Bag[] = [];
  const seen = new Map<string, number>();
  const rows = bags.map((bag) => getOrCreate(seen, bag.join(), () => distinct.push(bag) - 1));
  return { embeddings: g.pool(p.words, distinct, "sum"), rows };
}

/** A row for each position. Those of the boundaries are zeros. */
function vectorsOf({ g, p }: Pass, utterances: readonly Input[], starts: readonly number[]): Tensor {
  const table = zeros(sum(utterances.map(({ words }) => words.length)), p.projection.cols);
  for (const [at, { vectors = [] }] of utterances.entries()) {
    for (const [word, vector] of vectors.entries()) rowOf(table, starts[at] + 1 + word).set(vector);
  }
  return g.constant(table.rows, table.cols, table.data);
}
