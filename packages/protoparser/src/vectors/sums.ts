import { addScaled } from "@espalier/tensor";
import type { Word } from "../names/word.ts";

export function meanOf(vectors: readonly Float32Array[]): Float32Array {
  const total = new Float32Array(vectors[0].length);
  for (const vector of vectors) addScaled(total, vector, 1 / vectors.length);
  return total;
}

/** The vectors of words that an encoder has read. */
export const vectorsOf = (words: readonly Word[]) => words.map(({ vector }) => vector as Float32Array);
