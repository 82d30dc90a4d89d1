import type { Word } from "../names/word.ts";

export function addTo(total: Float32Array, vector: Float32Array, weight = 1): Float32Array {
  for (let i = 0; i < total.length; i++) total[i] += weight * vector[i];
  return total;
}

export function meanOf(vectors: readonly Float32Array[], width = vectors[0].length): Float32Array {
  const total = new Float32Array(width);
  for (const vector of vectors) addTo(total, vector, 1 / vectors.length);
  return total;
}

/** The vectors of words that an encoder has read. */
export const vectorsOf = (words: readonly Word[]) => words.map(({ vector }) => vector as Float32Array);
