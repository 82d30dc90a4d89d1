import { type Network, simd, type Weights } from "@espalier/tensor";
import { boundaryScores } from "../network/boundary-network.ts";
import type { Vocabulary } from "../network/vocabulary.ts";
import type { Layout } from "./layout.ts";
import { type LineCues, NO_CUES } from "./line-cues.ts";
import type { Token } from "./tokeniser.ts";

/** The most tokens in a sentence, as parsing takes quadratic time. A longer one is cut at its likeliest boundary. */
export const MAX_SENTENCE_TOKENS = 200;

export class SentenceSplitter {
  readonly #network: Network;

  constructor(
    weights: Weights,
    private readonly vocabulary: Vocabulary,
  ) {
    this.#network = simd.load(weights);
  }

  /** Splits tokens into sentences, and returns the index of each sentence's first token. */
  split(tokens: readonly Token[], layout: Layout): number[] {
    if (tokens.length === 0) return [];
    const odds = this.#oddsBefore(tokens, layout);
    const starts = [0];
    for (let at = 1; at < tokens.length; at++) {
      if (odds[at] > 0) starts.push(at);
      else if (at - starts[starts.length - 1] === MAX_SENTENCE_TOKENS) {
        const recent = odds.slice(at - MAX_SENTENCE_TOKENS / 2, at + 1);
        starts.push(at - MAX_SENTENCE_TOKENS / 2 + recent.lastIndexOf(Math.max(...recent)));
      }
    }
    return starts;
  }

  /** The log odds that a sentence starts at each token. */
  #oddsBefore(tokens: readonly Token[], { breaks, cues }: Layout): number[] {
    const isCertain = (at: number) => at === 0 || breaks[at] === "sentence" || breaks[at] === "paragraph";
    const passages: string[][] = [];
    const spaceAfter: boolean[] = [];
    const cuesAfter: LineCues[] = [];
    const rowsBefore = tokens.map(({ words, end }, at) => {
      const rowBefore = spaceAfter.length - 1;
      if (isCertain(at)) passages.push([]);
      for (const word of words) {
        passages[passages.length - 1].push(word);
        spaceAfter.push(false);
        cuesAfter.push(NO_CUES);
      }
      spaceAfter[spaceAfter.length - 1] = tokens[at + 1]?.start !== end;
      cuesAfter[cuesAfter.length - 1] = cues[at + 1] ?? NO_CUES;
      return rowBefore;
    });
    const batch = this.vocabulary.batchOf(passages);
    const gaps = { spaceAfter, cues: cuesAfter };
    const { data } = this.#network.infer((g, p) => g.read(boundaryScores(g, p, this.vocabulary, batch, gaps)));
    return rowsBefore.map((row, at) => {
      if (isCertain(at)) return Infinity;
      return breaks[at] === "afterMarker" ? -Infinity : data[row];
    });
  }
}
