/** Functions that compute lookup arrays from a segment's columns, each in one or two passes. */

/** Stands for a missing row, ID or index. */
export const NONE = -1;

/** For each value, how many rows have a smaller value. One extra entry at the end holds the number of rows. */
export function deriveOffsets(keys: Uint16Array, valueCount: number): Int32Array {
  const offsets = new Int32Array(valueCount + 1);
  for (let row = 0; row < keys.length; row++) offsets[keys[row] + 1]++;
  for (let value = 0; value < valueCount; value++) offsets[value + 1] += offsets[value];
  return offsets;
}

/** Sorts `rows`, or by default all rows, by their `keys`. It is a counting sort, and so is stable. */
export function sortRows(keys: Uint16Array, offsets: Int32Array, rows?: Int32Array): Int32Array {
  const sorted = new Int32Array(keys.length);
  const free = offsets.slice();
  for (let at = 0; at < keys.length; at++) {
    const row = rows ? rows[at] : at;
    sorted[free[keys[row]]++] = row;
  }
  return sorted;
}

/** Counts each value `v`: entry `2v` is how many nodes have it, and entry `2v + 1` is how many trees do. */
export function deriveFrequencies(
  values: Uint16Array,
  valueCount: number,
  starts: Int32Array,
  targets?: Int32Array,
): Int32Array {
  const frequencies = new Int32Array(2 * valueCount);
  const lastTree = new Int32Array(valueCount).fill(NONE);
  for (let tree = 0; tree + 1 < starts.length; tree++) {
    for (let row = starts[tree], end = starts[tree + 1]; row < end; row++) {
      if (targets && targets[row] !== row) continue;
      const value = values[row];
      frequencies[2 * value]++;
      if (lastTree[value] !== tree) frequencies[2 * value + 1]++;
      lastTree[value] = tree;
    }
  }
  return frequencies;
}
