export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** Adds `factor` times `x` to `sum`, and returns `sum`. */
export function addScaled(sum: Float32Array, x: Float32Array, factor: number): Float32Array {
  for (let at = 0; at < sum.length; at++) sum[at] += factor * x[at];
  return sum;
}

/** Scales a vector to `length` in place. Zeros stay zeros. */
export function normalised(vector: Float32Array, length = 1): Float32Array {
  const factor = length / (Math.sqrt(dot(vector, vector)) || 1);
  for (let at = 0; at < vector.length; at++) vector[at] *= factor;
  return vector;
}

export function cosine(a: Float32Array, b: Float32Array): number {
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}
