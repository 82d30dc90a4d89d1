import { type Graph, type Matrix, rowOf, type Tensor } from "@espalier/tensor";

export function probabilitiesOf(g: Graph, scores: Tensor): Matrix {
  return g.read(g.softmax(scores));
}

/** The index of the word with the highest weight in a row of attention. The boundary symbols do not count. */
export function attendedWord(attention: Matrix, row: number, words: number): number {
  const weights = rowOf(attention, row);
  let best = 1;
  for (let at = 2; at <= words; at++) if (weights[at] > weights[best]) best = at;
  return best - 1;
}
