/**
 * One head of self-attention over one sequence. A token's row of `x` holds its queries, keys and values, each `stride`
 * floats, of which the head has `width`; `x`, `y` and their gradients point at the head's first column.
 */
import { expShifted } from "./activations";
import { bytes } from "./lanes";
import { multiply } from "./multiply";
import { packColumns, packRows } from "./pack";
import { axpy, dot, largest, scale } from "./vector";

/**
 * Also writes the `tokens × tokens` weights, which the backward step needs. `left` and `right` are scratch space for
 * panels: each has room for a square whose side is the larger of `tokens` and `width`, and 8 more.
 */
export function attend(
  y: usize,
  weights: usize,
  left: usize,
  right: usize,
  x: usize,
  tokens: i32,
  width: i32,
  stride: i32,
): void {
  packRows(left, 4, width, x, 3 * stride, tokens, width);
  packRows(right, 8, width, x + bytes(stride), 3 * stride, tokens, width);
  scale(left, left, 1 / Mathf.sqrt(width as f32), 0, ((tokens + 3) & -4) * width);
  multiply(weights, tokens, left, right, tokens, tokens, width, false);
  for (let i = 0, row = weights; i < tokens; i++, row += bytes(tokens)) {
    scale(row, row, 1 / expShifted(row, row, largest(row, tokens), tokens), 0, tokens);
  }
  packRows(left, 4, tokens, weights, tokens, tokens, tokens);
  packColumns(right, 8, tokens, x + bytes(2 * stride), 3 * stride, width, tokens);
  multiply(y, stride, left, right, tokens, width, tokens, false);
}

/** `scratch` has room for a float for each token. */
export function attendBackward(
  dx: usize,
  dy: usize,
  weights: usize,
  scratch: usize,
  x: usize,
  tokens: i32,
  width: i32,
  stride: i32,
): void {
  const part = bytes(stride);
  const factor: f32 = 1 / Mathf.sqrt(width as f32);
  for (let i = 0; i < tokens; i++, dy += part, weights += bytes(tokens)) {
    for (let j = 0; j < tokens; j++) store<f32>(scratch + bytes(j), dot(dy, x + (3 * j + 2) * part, width));
    const mean = dot(scratch, weights, tokens);
    const query = 3 * i * part;
    for (let j = 0; j < tokens; j++) {
      const key = (3 * j + 1) * part;
      const weight = load<f32>(weights + bytes(j));
      const dScore = factor * weight * (load<f32>(scratch + bytes(j)) - mean);
      axpy(dx + query, x + key, dScore, width);
      axpy(dx + key, x + query, dScore, width);
      axpy(dx + key + part, dy, weight, width);
    }
  }
}
