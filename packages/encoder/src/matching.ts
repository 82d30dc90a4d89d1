// Compares encoded sentences, by their mean vectors or word by word. The bundled encoder was trained for both.
import { addScaled, type Matrix, rowOf, unit } from "@espalier/tensor";

/** A sentence's vector: the mean of its word vectors, scaled to length 1. */
export function meanOf(words: Matrix): Float32Array {
  const total = new Float32Array(words.cols);
  for (let row = 0; row < words.rows; row++) addScaled(total, rowOf(words, row));
  return unit(total);
}

/** The weight of the penalty in `matchesOf` for matching a word that has a better match elsewhere. */
export const RIVALRY = 0.5;

/**
 * Turns the cosines between two sentences' words into match scores. Each cosine is reduced by `RIVALRY` times its gap
 * to the best in its column. The penalty is needed because word vectors absorb their context: "open" is fairly near
 * "in" if the same words follow both.
 */
export function matchesOf(cosines: readonly Float32Array[]): Float32Array[] {
  const best = cosines[0]?.map((_, column) => Math.max(...cosines.map((row) => row[column])));
  return cosines.map((row) => row.map((cosine, column) => cosine - RIVALRY * (best[column] - cosine)));
}

/** The logistic curve of `mismatch`. At a match score of `midpoint`, a word of salience 0 has even odds of a match. */
export const MATCH = { slope: 9, midpoint: 0.5 };

/**
 * The log odds that a word's meaning is missing from a sentence, given its best `match` score with that sentence's
 * words. A higher `salience` (the word's importance) raises the odds.
 */
export function mismatch(match: number, salience = 0): number {
  return salience + MATCH.slope * (MATCH.midpoint - match);
}
