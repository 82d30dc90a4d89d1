/** Weights as the tensors of a model file. A quantised matrix is a byte for each value, and a scale for each row. */
import type { StoredTensor } from "@espalier/io";
import { type Matrix, rowOf, type Weights } from "./matrix.ts";

const SCALES = ":scales";
const LARGEST_BYTE = 127;

/** With `quantise`, a matrix of several rows takes a quarter of the space. Biases and gains stay exact. */
export function storeWeights(weights: Weights, { quantise = false } = {}): Record<string, StoredTensor> {
  const tensors: Record<string, StoredTensor> = {};
  for (const [name, values] of Object.entries(weights)) {
    const shape = [values.rows, values.cols];
    if (quantise && values.rows > 1 && values.cols > 1) {
      const { bytes, scales } = quantiseRows(values);
      tensors[name] = { shape, data: bytes };
      tensors[name + SCALES] = { shape: [values.rows], data: scales };
    } else tensors[name] = { shape, data: values.data };
  }
  return tensors;
}

/** The weights among a model file's tensors. Tensors that `storeWeights` could not have written are left out. */
export function restoreWeights<Name extends string = string>(
  tensors: Readonly<Record<string, StoredTensor>>,
): Weights<Name> {
  const weights: Record<string, Matrix> = {};
  for (const [name, { shape, data }] of Object.entries(tensors)) {
    if (shape.length !== 2) continue;
    const [rows, cols] = shape;
    const scales = tensors[name + SCALES]?.data;
    if (scales) weights[name] = { rows, cols, data: scaleRows(new Float32Array(data), cols, scales) };
    else if (data instanceof Float32Array) weights[name] = { rows, cols, data };
  }
  return weights as Weights<Name>;
}

function quantiseRows(values: Matrix): { bytes: Int8Array; scales: Float32Array } {
  const scales = Float32Array.from(
    { length: values.rows },
    (_, row) => rowOf(values, row).reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / LARGEST_BYTE,
  );
  const steps = values.data.map((value, i) => Math.round(value / (scales[Math.floor(i / values.cols)] || 1)));
  return { bytes: new Int8Array(steps), scales };
}

function scaleRows(data: Float32Array, cols: number, scales: ArrayLike<number>): Float32Array {
  for (let row = 0, at = 0; row < scales.length; row++) {
    const scale = scales[row];
    for (const end = at + cols; at < end; at++) data[at] *= scale;
  }
  return data;
}
