/** Operations that treat each row as a whole. */
import type { Indices } from "../../operations.ts";
import type { Address, Kernels } from "../kernels.ts";
import type { Node, Tape } from "../tape.ts";

export function rowSums(tape: Tape, x: Node): Node {
  const { kernels, heap } = tape;
  const y = tape.result(x.rows, 1, [x]);
  for (let row = 0; row < x.rows; row++) heap.floats[y.at / 4 + row] = kernels.sum(x.row(row), x.cols);
  tape.flow(y, x, (dx, dy) => {
    for (let row = 0; row < x.rows; row++) {
      kernels.scale(dx + x.offset(row), dx + x.offset(row), 1, heap.floats[dy / 4 + row], x.cols);
    }
  });
  return y;
}

/** Writes the softmax of one row, and gives the logarithm of its denominator. */
function softmaxRow(kernels: Kernels, y: Address, x: Address, cols: number): number {
  const largest = kernels.largest(x, cols);
  const shift = largest === -Infinity ? 0 : largest;
  const sum = kernels.expShifted(y, x, shift, cols);
  if (sum !== 0) kernels.scale(y, y, 1 / sum, 0, cols);
  return shift + Math.log(sum);
}

export function softmax(tape: Tape, x: Node): Node {
  const { kernels } = tape;
  const y = tape.result(x.rows, x.cols, [x]);
  for (let row = 0; row < x.rows; row++) softmaxRow(kernels, y.row(row), x.row(row), x.cols);
  tape.flow(y, x, (dx, dy) => {
    for (let row = 0; row < x.rows; row++) {
      const at = x.offset(row);
      kernels.addProduct(dx + at, dy + at, y.at + at, x.cols);
      kernels.axpy(dx + at, y.at + at, -kernels.dot(dy + at, y.at + at, x.cols), x.cols);
    }
  });
  return y;
}

export function crossEntropy(
  tape: Tape,
  x: Node,
  targets: Indices,
  weights: ArrayLike<number>,
  smoothing: number,
): Node {
  const { kernels } = tape;
  const y = tape.result(1, 1, [x]);
  const slopes = tape.zeros(x.size);
  const { floats } = tape.heap;
  let loss = 0;
  for (let row = 0; row < x.rows; row++) {
    if (targets[row] < 0 || weights[row] === 0) continue;
    const slope = slopes + x.offset(row);
    const [scoreAt, slopeAt] = [x.row(row) / 4, slope / 4];
    let rowLoss = softmaxRow(kernels, slope, x.row(row), x.cols) - (1 - smoothing) * floats[scoreAt + targets[row]];
    floats[slopeAt + targets[row]] -= 1 - smoothing;
    if (smoothing > 0) {
      let classes = 0;
      for (let col = 0; col < x.cols; col++) if (floats[scoreAt + col] !== -Infinity) classes++;
      const share = smoothing / classes;
      for (let col = 0; col < x.cols; col++) {
        if (floats[scoreAt + col] === -Infinity) continue;
        rowLoss -= share * floats[scoreAt + col];
        floats[slopeAt + col] -= share;
      }
    }
    kernels.scale(slope, slope, weights[row], 0, x.cols);
    loss += weights[row] * rowLoss;
  }
  floats[y.at / 4] = loss;
  tape.flow(y, x, (dx, dy) => kernels.axpy(dx, slopes, tape.heap.floats[dy / 4], x.size));
  return y;
}

/** Gives each row mean 0 and variance 1. */
export function standardize(tape: Tape, x: Node, epsilon: number): Node {
  const { kernels } = tape;
  const { rows, cols } = x;
  const y = tape.result(rows, cols, [x]);
  const factors = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const at = y.row(row);
    kernels.scale(at, x.row(row), 1, -kernels.sum(x.row(row), cols) / cols, cols);
    factors[row] = 1 / Math.sqrt(kernels.dot(at, at, cols) / cols + epsilon);
    kernels.scale(at, at, factors[row], 0, cols);
  }
  tape.flow(y, x, (dx, dy) => {
    for (let row = 0; row < rows; row++) {
      const at = x.offset(row);
      const share = -factors[row] / cols;
      kernels.axpy(dx + at, dy + at, factors[row], cols);
      kernels.axpy(dx + at, y.at + at, share * kernels.dot(dy + at, y.at + at, cols), cols);
      kernels.scale(dx + at, dx + at, 1, share * kernels.sum(dy + at, cols), cols);
    }
  });
  return y;
}

export function maxout(tape: Tape, x: Node, pieces: number): Node {
  const { kernels } = tape;
  const cols = x.cols / pieces;
  const y = tape.result(x.rows, cols, [x]);
  for (let row = 0; row < x.rows; row++) {
    kernels.copy(y.row(row), x.row(row), cols);
    for (let piece = 1; piece < pieces; piece++)
      kernels.maximum(y.row(row), y.row(row), x.row(row) + 4 * piece * cols, cols);
  }
  tape.flow(y, x, (dx, dy) => {
    for (let row = 0; row < x.rows; row++) {
      for (let at = x.offset(row); at < x.offset(row + 1); at += 4 * cols) {
        kernels.maximumBackward(dx + at, dy + y.offset(row), y.row(row), x.at + at, cols);
      }
    }
  });
  return y;
}
