import { type Graph, type Matrix, rowOf, type Tensor } from "@espalier/tensor";

export function probabilitiesOf(g: Graph, scores: Tensor): Matrix {
  return g.read(g.softmax(scores));
}

/** The index of the word that a row of attention rests on most. The boundary symbols do not count. */
export function attendedWord(attention: Matrix, row: number, words: number): number {
  const weights = rowOf(attention, row).subarray(1, words + 1);
  return weights.indexOf(Math.max(...weights));
}
