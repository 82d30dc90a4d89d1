/** Linear algebra on plain arrays, as a reference for tests. */
export const inner = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
export const transposed = (m) => m[0].map((_, col) => m.map((row) => row[col]));
export const rowTimes = (v, ...matrices) => matrices.reduce((row, m) => transposed(m).map((col) => inner(row, col)), v);
export const product = (a, b) => a.map((row) => rowTimes(row, b));
export const plus = (a, b, factor = 1) => a.map((value, at) => value + factor * b[at]);

/** Copies `count` rows, starting at row `first`, from a flat table with `size` columns. */
export const rowsOf = (data, size, first, count = size) =>
  Array.from({ length: count }, (_, row) => Array.from(data.slice((first + row) * size, (first + row + 1) * size)));

export const closeTo = (expect, values) => Array.from(values, (value) => expect.closeTo(value, 4));
