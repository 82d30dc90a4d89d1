import type { Random } from "./random.ts";

/** A matrix of floats in row-major order. It belongs to no back end, and can be sent to a worker. */
export interface Matrix {
  readonly rows: number;
  readonly cols: number;
  readonly data: Float32Array;
}

/** A model's parameters, by name. */
export type Weights<Name extends string = string> = Readonly<Record<Name, Matrix>>;

/** Pretrained vectors, such as GloVe's. */
export interface WordVectors {
  readonly dimension: number;
  /** Each word's vector, in file order and with the file's spelling. A repeated word keeps its first vector. */
  readonly vectors: Map<string, Float32Array>;
}

export function matrix(rows: number, cols: number, values: ArrayLike<number>): Matrix {
  if (values.length !== rows * cols) throw new RangeError(`${values.length} values do not fill ${rows}×${cols}.`);
  return { rows, cols, data: values instanceof Float32Array ? values : new Float32Array(values) };
}

export function filled(rows: number, cols: number, value: number): Matrix {
  return { rows, cols, data: new Float32Array(rows * cols).fill(value) };
}

export function zeros(rows: number, cols: number): Matrix {
  return { rows, cols, data: new Float32Array(rows * cols) };
}

export function gaussian(rows: number, cols: number, deviation: number, random: Random): Matrix {
  return { rows, cols, data: new Float32Array(rows * cols).map(() => deviation * random.normal()) };
}

/** Makes a matrix with Xavier-normal initialisation. The weight of a linear layer is `outputs × inputs`. */
export function xavier(rows: number, cols: number, random: Random): Matrix {
  return gaussian(rows, cols, Math.sqrt(2 / (rows + cols)), random);
}

/** One row, as a view. */
export function rowOf({ cols, data }: Matrix, row: number): Float32Array {
  return data.subarray(row * cols, (row + 1) * cols);
}

export function dot(a: Float32Array, b: Float32Array): number {
  // Two sums, so that one addition need not wait for the last.
  let [even, odd] = [0, 0];
  const paired = a.length & ~1;
  for (let i = 0; i < paired; i += 2) {
    even += a[i] * b[i];
    odd += a[i + 1] * b[i + 1];
  }
  return even + odd + (paired < a.length ? a[paired] * b[paired] : 0);
}

/** Adds `factor` times `x` to `sum`, and returns `sum`. */
export function addScaled(sum: Float32Array, x: Float32Array, factor = 1): Float32Array {
  for (let at = 0; at < sum.length; at++) sum[at] += factor * x[at];
  return sum;
}

/** Scales a vector to length 1, in place. Zeros stay as they are. */
export function unit(vector: Float32Array): Float32Array {
  const factor = 1 / (Math.sqrt(dot(vector, vector)) || 1);
  for (let i = 0; i < vector.length; i++) vector[i] *= factor;
  return vector;
}

/** The column of each row's largest value; the first, where several tie. */
export function argmaxRows({ rows, cols, data }: Matrix): Int32Array {
  const best = new Int32Array(rows);
  for (let row = 0, start = 0; row < rows; row++, start += cols) {
    let highest = data[start];
    for (let col = 1; col < cols; col++) {
      if (!(data[start + col] > highest)) continue;
      highest = data[start + col];
      best[row] = col;
    }
  }
  return best;
}

/** A record with the same names, and each value converted. */
export function mapValues<Name extends string, From, To>(
  record: Readonly<Record<Name, From>>,
  convert: (value: From, name: Name) => To,
): Record<Name, To> {
  const converted = {} as Record<Name, To>;
  for (const name in record) converted[name] = convert(record[name], name);
  return converted;
}
