import { type Network, simd, type Weights } from "@espalier/tensor";
import { boundaryScores } from "../network/boundary-network.ts";
import type { Vocabulary } from "../network/vocabulary.ts";
import type { Break } from "./layout.ts";
import type { Token } from "./tokeniser.ts";

/** A longer stretch without a boundary is cut at its likeliest place, since parsing takes quadratic time. */
export const MAX_SENTENCE_TOKENS = 200;

/** Added to the log odds of a boundary where a line was ended before it had to be. */
const LINE_BREAK_EVIDENCE = 5;

export class SentenceSplitter {
  readonly #network: Network;

  constructor(
    weights: Weights,
    private readonly vocabulary: Vocabulary,
  ) {
    this.#network = simd.load(weights);
  }

  /** The index of each sentence's first token. */
  split(tokens: readonly Token[], breaks: readonly Break[]): number[] {
    if (tokens.length === 0) return [];
    const odds = this.#oddsBefore(tokens, breaks);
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
  #oddsBefore(tokens: readonly Token[], breaks: readonly Break[]): number[] {
    const isCertain = (at: number) => at === 0 || breaks[at] === "sentence" || breaks[at] === "paragraph";
    const passages: string[][] = [];
    const spaceAfter: boolean[] = [];
    const rowsBefore = tokens.map(({ words, end }, at) => {
      const rowBefore = spaceAfter.length - 1;
      if (isCertain(at)) passages.push([]);
      for (const word of words) {
        passages[passages.length - 1].push(word);
        spaceAfter.push(false);
      }
      spaceAfter[spaceAfter.length - 1] = tokens[at + 1]?.start !== end;
      return rowBefore;
    });
    const batch = this.vocabulary.batchOf(passages);
    const { data } = this.#network.infer((g, p) => g.read(boundaryScores(g, p, this.vocabulary, batch, spaceAfter)));
    return rowsBefore.map((row, at) => {
      if (isCertain(at)) return Infinity;
      if (breaks[at] === "afterMarker") return -Infinity;
      return data[row] + (breaks[at] === "chosenLineBreak" ? LINE_BREAK_EVIDENCE : 0);
    });
  }
}
