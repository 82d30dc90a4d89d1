// How encoded sentences are compared. The shipped encoder was trained for both ways.
import { type Matrix, rowOf, unit } from "@espalier/tensor";

/** A sentence's vector, of length 1, from those of its words. */
export function meanOf(words: Matrix): Float32Array {
  const total = new Float32Array(words.cols);
  for (let row = 0; row < words.rows; row++) {
    const word = rowOf(words, row);
    for (let col = 0; col < word.length; col++) total[col] += word[col];
  }
  return unit(total);
}

/** A word of no salience is as likely matched as not at the `midpoint`. */
export const MATCH = { slope: 12, midpoint: 0.55 };

/** The log odds that a sentence does not say what a word says, given the word's best cosine with one of its words. */
export function mismatch(cosine: number, salience = 0): number {
  return salience + MATCH.slope * (MATCH.midpoint - cosine);
}
