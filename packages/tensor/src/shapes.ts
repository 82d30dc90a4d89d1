/** Checks on the arguments of operations. Kernels do not check addresses, so a mistake must be caught here. */
import type { Indices, Spans, Tensor } from "./operations.ts";

export function requireShapes(fit: boolean, operation: string, ...tensors: readonly (Tensor | undefined)[]): void {
  if (fit) return;
  const shapes = tensors.flatMap((tensor) => (tensor ? `${tensor.rows}×${tensor.cols}` : []));
  throw new RangeError(`${operation}: the arguments do not fit together (shapes ${shapes.join(", ")}).`);
}

export function requireIndex(operation: string, index: number, least: number, bound: number): void {
  if (index >= least && index < bound && Number.isInteger(index)) return;
  throw new RangeError(`${operation}: ${index} is not a whole number from ${least} to ${bound - 1}.`);
}

export function requireIndices(operation: string, indices: Indices, least: number, bound: number): void {
  for (let i = 0; i < indices.length; i++) requireIndex(operation, indices[i], least, bound);
}

export function hasShape(x: Tensor, rows: number, cols: number): boolean {
  return x.rows === rows && x.cols === cols;
}

/** Whether `b` has the shape of `a`, or is one row, one column or one number to repeat over it. */
export function broadcasts(b: Tensor, a: Tensor): boolean {
  return (b.rows === a.rows || b.rows === 1) && (b.cols === a.cols || b.cols === 1);
}

/** Checks that each query has a span that lies within `rows`, and returns the longest span's length. */
export function longestSpan(operation: string, { starts, lengths }: Spans, queries: Tensor, rows: Tensor): number {
  requireShapes(starts.length === queries.rows && lengths.length === queries.rows, operation, queries, rows);
  let longest = 0;
  for (let i = 0; i < starts.length; i++) {
    requireIndex(operation, starts[i], 0, rows.rows + 1);
    requireIndex(operation, lengths[i], 0, rows.rows - starts[i] + 1);
    longest = Math.max(longest, lengths[i]);
  }
  return longest;
}

export function totalLength(operation: string, lengths: Indices): number {
  requireIndices(operation, lengths, 0, 2 ** 31);
  let total = 0;
  for (let i = 0; i < lengths.length; i++) total += lengths[i];
  return total;
}

/** Turns the lengths of consecutive sequences into their spans: lengths 2 and 3 give starts 0 and 2. */
export function spansOf(lengths: Indices): Spans {
  const starts = new Int32Array(lengths.length);
  for (let i = 1; i < lengths.length; i++) starts[i] = starts[i - 1] + lengths[i - 1];
  return { starts, lengths };
}
