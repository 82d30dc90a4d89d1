import { addScaled, dot } from "@espalier/tensor";

export { addScaled, dot };

/** Scales a vector to `length` in place. Zeros stay zeros. */
export function normalised(vector: Float32Array, length = 1): Float32Array {
  const factor = length / (Math.sqrt(dot(vector, vector)) || 1);
  for (let at = 0; at < vector.length; at++) vector[at] *= factor;
  return vector;
}

export function cosine(a: Float32Array, b: Float32Array): number {
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}
