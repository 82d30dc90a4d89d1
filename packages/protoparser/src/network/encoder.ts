import type { Graph, Spans, Tensor } from "@espalier/tensor";
import type { Settings } from "../settings.ts";
import { obtain } from "../tally.ts";
import type { Bag } from "./trace.ts";
import type { ParserParameters } from "./weights.ts";

/** One run of the network. */
export interface Pass {
  readonly g: Graph;
  readonly p: ParserParameters;
  readonly settings: Settings;
  readonly dropout: number;
}

/** A batch of utterances, read in both directions, for the decoders to attend to. */
export class Encoding {
  /** The decoder's first hidden state, a row for each utterance. */
  readonly start: Tensor;
  readonly #pass: Pass;
  readonly #keys: Tensor;
  readonly #values: Tensor;
  readonly #starts: number[] = [];
  readonly #lengths: number[];

  constructor(pass: Pass, utterances: readonly (readonly Bag[])[]) {
    const { g, p } = pass;
    // Each distinct word is embedded and projected once.
    const distinct: Bag[] = [];
    const seen = new Map<string, number>();
    const rows: number[] = [];
    for (const words of utterances) {
      this.#starts.push(rows.length);
      for (const bag of words) rows.push(obtain(seen, bag.join(), () => distinct.push(bag) - 1));
    }
    const lengths = utterances.map((words) => words.length);
    const embeddings = g.pool(p.words, distinct, "sum");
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

  /** Each row of `states` attends to its utterance. `attention` is as wide as the longest of those. */
  attend(states: Tensor, utterances: readonly number[]): { output: Tensor; attention: Tensor } {
    const { g, p, dropout } = this.#pass;
    const spans: Spans = {
      starts: utterances.map((utterance) => this.#starts[utterance]),
      lengths: utterances.map((utterance) => this.#lengths[utterance]),
    };
    const attention = g.softmax(g.scores(states, this.#keys, spans));
    const context = g.weightedSum(attention, this.#values, spans);
    return { output: g.dropout(g.tanh(g.linear(g.concat([states, context]), p.output)), dropout), attention };
  }
}
