/** Arrays that follow from a segment's columns, each in one or two passes. */
import type { Steps } from "./steps.ts";

/** No row. */
export const NONE = -1;

/** For each value, how many rows have a smaller one; and last, the number of rows. */
export function deriveOffsets(keys: Uint16Array, valueCount: number): Int32Array {
  const offsets = new Int32Array(valueCount + 1);
  for (let row = 0; row < keys.length; row++) offsets[keys[row] + 1]++;
  for (let value = 0; value < valueCount; value++) offsets[value + 1] += offsets[value];
  return offsets;
}

/** A stable counting sort of `rows`, or of all rows in their own order. */
export function sortRows(keys: Uint16Array, offsets: Int32Array, rows?: Int32Array): Int32Array {
  const sorted = new Int32Array(keys.length);
  const free = offsets.slice();
  for (let at = 0; at < keys.length; at++) {
    const row = rows ? rows[at] : at;
    sorted[free[keys[row]]++] = row;
  }
  return sorted;
}

/** For each row, the value that its parent has. */
export function valuesAbove(values: Uint16Array, toParent: Steps): Uint16Array {
  const above = new Uint16Array(values.length);
  for (let row = 0; row < values.length; row++) if (toParent[row] !== 0) above[row] = values[row + toParent[row]];
  return above;
}

/** For each value `v`, the number of its nodes at `2v` and of their trees at `2v + 1`. */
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

/** For each tree, 1 if two of its arcs cross. The arc from the anchor counts. */
export function deriveCrossing(starts: Int32Array, toParent: Steps, widest: number): Uint16Array {
  const crossing = new Uint16Array(starts.length - 1);
  const [leftmost, rightmost, open] = [0, 1, 2].map(() => new Int32Array(widest));
  for (let tree = 0; tree < crossing.length; tree++)
    crossing[tree] = Number(crosses(toParent, starts[tree], starts[tree + 1], leftmost, rightmost, open));
  return crossing;
}

/** The three arrays are scratch. They are indexed, and filled, with the IDs of words. */
function crosses(
  toParent: Steps,
  anchor: number,
  end: number,
  leftmost: Int32Array,
  rightmost: Int32Array,
  open: Int32Array,
): boolean {
  const size = end - anchor;
  for (let id = 0; id < size; id++) leftmost[id] = rightmost[id] = id;
  for (let id = 1; id < size; id++) {
    const head = id + toParent[anchor + id];
    const left = Math.min(id, head);
    const right = Math.max(id, head);
    rightmost[left] = Math.max(rightmost[left], right);
    leftmost[right] = Math.min(leftmost[right], left);
  }
  // `open` stacks the words from which an arc passes over this one. No arc that ends here may start before the last.
  for (let id = 0, depth = 0; id < size; id++) {
    while (depth > 0 && rightmost[open[depth - 1]] <= id) depth--;
    if (depth > 0 && leftmost[id] < open[depth - 1]) return true;
    open[depth++] = id;
  }
  return false;
}
