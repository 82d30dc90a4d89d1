// How encoded sentences are compared. The shipped encoder was trained for both ways.
import { addScaled, type Matrix, rowOf, unit } from "@espalier/tensor";

/** A sentence's vector, of length 1, from those of its words. */
export function meanOf(words: Matrix): Float32Array {
  const total = new Float32Array(words.cols);
  for (let row = 0; row < words.rows; row++) addScaled(total, rowOf(words, row));
  return unit(total);
}

/** How much it counts against a match that the other word has a better one. */
export const RIVALRY = 0.5;

/**
 * For each word of `a`, how well it matches each word of `b`: their cosine, less where the word of `b` is nearer to
 * another of `a`. Context rubs off on a word, so "open" is fairly near the "in" of any sentence that goes on like its own.
 */
export function matchesOf(cosines: readonly Float32Array[]): Float32Array[] {
  const best = cosines[0]?.map((_, column) => Math.max(...cosines.map((row) => row[column])));
  return cosines.map((row) => row.map((cosine, column) => cosine - RIVALRY * (best[column] - cosine)));
}

/** A word of no salience is as likely matched as not at the `midpoint`. */
export const MATCH = { slope: 9, midpoint: 0.5 };

/** The log odds that a sentence does not say what a word says, given the word's best match with one of its words. */
export function mismatch(match: number, salience = 0): number {
  return salience + MATCH.slope * (MATCH.midpoint - match);
}
