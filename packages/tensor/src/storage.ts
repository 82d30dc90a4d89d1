/**
 * Converts weights to and from the tensors of a model file. A quantised matrix has a byte a value and a scale a row.
 */
import type { StoredTensor } from "@espalier/io";
import type { Matrix, Weights } from "./matrix.ts";
import { dequantise, lazyMatrix, quantiseRows } from "./quantised.ts";

const SCALES = ":scales";

/**
 * Converts weights to a model file's tensors. `quantise` stores matrices in a quarter of the space, but keeps single
 * rows and columns, such as biases, exact.
 */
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

/**
 * The weights among a model file's tensors. Tensors that `storeWeights` could not have written are left out.
 * With `lazy`, a quantised matrix stays as bytes until its `data` is read.
 */
export function restoreWeights<Name extends string = string>(
  tensors: Readonly<Record<string, StoredTensor>>,
  { lazy = false } = {},
): Weights<Name> {
  const weights: Record<string, Matrix> = {};
  for (const [name, { shape, data }] of Object.entries(tensors)) {
    if (shape.length !== 2) continue;
    const [rows, cols] = shape;
    const scales = tensors[name + SCALES]?.data;
    if (data instanceof Int8Array && scales instanceof Float32Array) {
      const quantised = { bytes: data, scales };
      weights[name] = lazy ? lazyMatrix(rows, cols, quantised) : { rows, cols, data: dequantise(quantised) };
    } else if (data instanceof Float32Array) weights[name] = { rows, cols, data };
  }
  return weights as Weights<Name>;
}
