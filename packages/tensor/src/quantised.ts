import type { Matrix } from "./matrix.ts";
import { requireIndex } from "./shapes.ts";

const LARGEST_BYTE = 127;

/** A byte for each value, and a scale for each row: a value is its byte times its row's scale. */
export interface Quantised {
  readonly bytes: Int8Array;
  readonly scales: Float32Array;
}

export function quantiseRows({ rows, cols, data }: Matrix): Quantised {
  const [bytes, scales] = [new Int8Array(data.length), new Float32Array(rows)];
  for (let row = 0, start = 0; row < rows; row++, start += cols) {
    let largest = 0;
    for (let at = start; at < start + cols; at++) largest = Math.max(largest, Math.abs(data[at]));
    scales[row] = largest / LARGEST_BYTE;
    for (let at = start; at < start + cols; at++) bytes[at] = Math.round(data[at] / (scales[row] || 1));
  }
  return { bytes, scales };
}

export function dequantise({ bytes, scales }: Quantised): Float32Array {
  const data = new Float32Array(bytes);
  const cols = bytes.length / scales.length;
  for (let row = 0, at = 0; row < scales.length; row++) {
    const scale = scales[row];
    for (const end = at + cols; at < end; at++) data[at] *= scale;
  }
  return data;
}

const unread = new WeakMap<Matrix, Quantised>();

/**
 * Wraps quantised values as a matrix that is dequantised when `data` is first read. `pickRows` and frozen parameters
 * use the bytes directly.
 */
export function lazyMatrix(rows: number, cols: number, quantised: Quantised): Matrix {
  let data: Float32Array | undefined;
  const lazy = {
    rows,
    cols,
    get data() {
      // The caller may change the floats, after which the bytes would be out of date.
      unread.delete(lazy);
      data ??= dequantise(quantised);
      return data;
    },
  };
  unread.set(lazy, quantised);
  return lazy;
}

/** The quantised values of a `lazyMatrix`. Returns undefined once its `data` has been read, or for any other matrix. */
export function quantisedOf(values: Matrix): Quantised | undefined {
  return unread.get(values);
}

/** A copy of some rows of a table. */
export function pickRows(table: Matrix, rows: readonly number[]): Matrix {
  const { cols } = table;
  const quantised = quantisedOf(table);
  const source = quantised?.bytes ?? table.data;
  const data = new Float32Array(rows.length * cols);
  for (const [at, row] of rows.entries()) {
    requireIndex("pickRows", row, 0, table.rows);
    const scale = quantised?.scales[row] ?? 1;
    for (let col = 0; col < cols; col++) data[at * cols + col] = scale * source[row * cols + col];
  }
  return { rows: rows.length, cols, data };
}
