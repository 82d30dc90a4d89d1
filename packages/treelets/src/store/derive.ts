/** Arrays that follow from a segment's columns. Each takes one or two passes, so few are worth storing. */

/** No row. */
export const NONE = -1;

export function deriveTreeOf(starts: Int32Array, rowCount: number): Int32Array {
  const treeOf = new Int32Array(rowCount);
  for (let tree = 0; tree + 1 < starts.length; tree++) {
    for (let row = starts[tree], end = starts[tree + 1]; row < end; row++) treeOf[row] = tree;
  }
  return treeOf;
}

export function deriveParents(starts: Int32Array, heads: Uint16Array): Int32Array {
  const parents = new Int32Array(heads.length);
  for (let tree = 0; tree + 1 < starts.length; tree++) {
    const anchor = starts[tree];
    parents[anchor] = NONE;
    for (let row = anchor + 1, end = starts[tree + 1]; row < end; row++) parents[row] = anchor + heads[row];
  }
  return parents;
}

export interface ChildLinks {
  readonly firstChild: Int32Array;
  readonly nextSibling: Int32Array;
}

export function deriveChildLinks(parents: Int32Array): ChildLinks {
  const firstChild = new Int32Array(parents.length).fill(NONE);
  const nextSibling = new Int32Array(parents.length).fill(NONE);
  for (let row = parents.length - 1; row >= 0; row--) {
    const parent = parents[row];
    if (parent === NONE) continue;
    nextSibling[row] = firstChild[parent];
    firstChild[parent] = row;
  }
  return { firstChild, nextSibling };
}

/** The descendants of a row are the chain `next[row]`, `next[next[row]]`, and so on, up to `past[row]`. */
export interface Preorder {
  readonly next: Int32Array;
  readonly past: Int32Array;
}

export function derivePreorder(starts: Int32Array, parents: Int32Array, links: ChildLinks): Preorder {
  const { firstChild, nextSibling } = links;
  const next = new Int32Array(parents.length);
  const past = new Int32Array(parents.length);
  for (let tree = 0; tree + 1 < starts.length; tree++) {
    for (let row = starts[tree]; row !== NONE; row = next[row]) {
      past[row] = nextSibling[row] !== NONE || parents[row] === NONE ? nextSibling[row] : past[parents[row]];
      next[row] = firstChild[row] === NONE ? past[row] : firstChild[row];
    }
  }
  return { next, past };
}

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
export function valuesAbove(values: Uint16Array, parents: Int32Array): Uint16Array {
  const above = new Uint16Array(values.length);
  for (let row = 0; row < values.length; row++) if (parents[row] !== NONE) above[row] = values[parents[row]];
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
export function deriveCrossing(starts: Int32Array, parents: Int32Array): Uint16Array {
  const rightmost = new Int32Array(parents.length);
  const leftmost = new Int32Array(parents.length).fill(parents.length);
  for (let row = 0; row < parents.length; row++) {
    if (parents[row] === NONE) continue;
    const left = Math.min(row, parents[row]);
    const right = Math.max(row, parents[row]);
    rightmost[left] = Math.max(rightmost[left], right);
    leftmost[right] = Math.min(leftmost[right], left);
  }
  const crossing = new Uint16Array(starts.length - 1);
  // The rows from which an arc passes over the current one. No arc that ends here may start before the last of them.
  const open: number[] = [];
  for (let tree = 0; tree < crossing.length; tree++) {
    for (let row = starts[tree]; row < starts[tree + 1]; row++) {
      while (open.length > 0 && rightmost[open[open.length - 1]] <= row) open.pop();
      if (open.length > 0 && leftmost[row] < open[open.length - 1]) crossing[tree] = 1;
      open.push(row);
    }
  }
  return crossing;
}
