// What a passage's attention heads say of pairs of its words. Some heads follow coreference (Clark et al., 2019).
import { type Graph, type Matrix, type Tensor, zeros } from "@espalier/tensor";
import type { Tokenised } from "./tokeniser.ts";

/** For each head of a layer, how much each token attends to each. `attend` holds its queries, keys and values. */
export function headsOf(g: Graph, attend: Tensor, heads: number): Matrix[] {
  const width = attend.cols / 3 / heads;
  return Array.from({ length: heads }, (_, head) => {
    const [queries, keys] = [0, heads].map((first) => g.slice(attend, (first + head) * width, width));
    return g.read(g.softmax(g.linear(g.scale(queries, 1 / Math.sqrt(width)), keys)));
  });
}

/** A row for each word. Each head has two columns: how much `focus` attends to the word, and the word to `focus`. */
export function attentionAround(focus: number, { words }: Tokenised, heads: readonly Matrix[]): Matrix {
  const table = zeros(words.length, 2 * heads.length);
  for (const [head, { cols, data }] of heads.entries()) {
    for (const own of words[focus]) {
      for (const [word, tokens] of words.entries()) {
        for (const other of tokens) {
          table.data[word * table.cols + 2 * head] += data[own * cols + other] / words[focus].length;
          table.data[word * table.cols + 2 * head + 1] += data[other * cols + own] / tokens.length;
        }
      }
    }
  }
  return table;
}
