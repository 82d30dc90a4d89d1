/**
 * One head of self-attention over one sequence. A token's row of `x` holds its queries, keys and values, each `stride`
 * floats, of which the head has `width`; `x`, `y` and their gradients point at the head's first column.
 */
import { expShifted } from "./activations";
import { bytes } from "./lanes";
import { multiply } from "./multiply";
import { packColumns, packRows } from "./pack";
import { dot, largest, mul, scale } from "./vector";

/**
 * Computes one head's output `y`, and the `tokens × tokens` attention `weights` that the backward step needs. `left`
 * and `right` are scratch space for packed operands, of (max(tokens, width) + 8)² floats each. Unless `relations` is 0,
 * it holds a byte for each pair of tokens, which picks the float of `biases` that is added to their score.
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
  relations: usize,
  biases: usize,
): void {
  packRows(left, 4, width, x, 3 * stride, tokens, width);
  packRows(right, 8, width, x + bytes(stride), 3 * stride, tokens, width);
  scale(left, left, 1 / Mathf.sqrt(width as f32), 0, ((tokens + 3) & -4) * width);
  multiply(weights, tokens, left, right, tokens, tokens, width, false);
  for (let pair = 0; relations && pair < tokens * tokens; pair++) {
    const at = weights + bytes(pair);
    store<f32>(at, load<f32>(at) + load<f32>(biases + bytes(load<u8>(relations + pair))));
  }
  for (let i = 0, row = weights; i < tokens; i++, row += bytes(tokens)) {
    scale(row, row, 1 / expShifted(row, row, largest(row, tokens), tokens), 0, tokens);
  }
  packRows(left, 4, tokens, weights, tokens, tokens, tokens);
  packColumns(right, 8, tokens, x + bytes(2 * stride), 3 * stride, width, tokens);
  multiply(y, stride, left, right, tokens, width, tokens, false);
}

/**
 * The backward step of `attend`: adds to `dx`, and to `dBiases` unless that is 0. `scores` is scratch space for `tokens
 * × tokens` floats, and `left` and `right` are as in `attend`.
 */
export function attendBackward(
  dx: usize,
  dy: usize,
  weights: usize,
  scores: usize,
  left: usize,
  right: usize,
  x: usize,
  tokens: i32,
  width: i32,
  stride: i32,
  relations: usize,
  dBiases: usize,
): void {
  const part = bytes(stride);
  packColumns(left, 4, tokens, weights, tokens, tokens, tokens);
  packColumns(right, 8, tokens, dy, stride, width, tokens);
  multiply(dx + 2 * part, 3 * stride, left, right, tokens, width, tokens, true);

  packRows(left, 4, width, dy, stride, tokens, width);
  packRows(right, 8, width, x + 2 * part, 3 * stride, tokens, width);
  multiply(scores, tokens, left, right, tokens, tokens, width, false);
  for (let i = 0, row = scores; i < tokens; i++, row += bytes(tokens), weights += bytes(tokens)) {
    scale(row, row, 1, -dot(row, weights, tokens), tokens);
    mul(row, row, weights, tokens);
  }
  for (let pair = 0; dBiases && pair < tokens * tokens; pair++) {
    const at = dBiases + bytes(load<u8>(relations + pair));
    store<f32>(at, load<f32>(at) + load<f32>(scores + bytes(pair)));
  }

  scale(scores, scores, 1 / Mathf.sqrt(width as f32), 0, tokens * tokens);
  packRows(left, 4, tokens, scores, tokens, tokens, tokens);
  packColumns(right, 8, tokens, x + part, 3 * stride, width, tokens);
  multiply(dx, 3 * stride, left, right, tokens, width, tokens, true);
  packColumns(left, 4, tokens, scores, tokens, tokens, tokens);
  packColumns(right, 8, tokens, x, 3 * stride, width, tokens);
  multiply(dx + part, 3 * stride, left, right, tokens, width, tokens, true);
}
