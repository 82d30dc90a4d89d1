/**
 * Maps a row to its tree. It has two numbers for each block of 32 rows: how many trees start before the block, and a
 * bit mask of the block's rows that start a tree.
 */
export type Directory = Int32Array;

export function deriveDirectory(starts: Int32Array, rowCount: number): Directory {
  const directory = new Int32Array(2 * Math.ceil(rowCount / 32));
  for (let block = 0, tree = 0; 32 * block < rowCount; block++) {
    directory[2 * block] = tree;
    for (const end = Math.min(32 * (block + 1), rowCount); starts[tree] < end; tree++)
      directory[2 * block + 1] |= 1 << (starts[tree] & 31);
  }
  return directory;
}

/** Writes the tree of each row into `trees`, counting from `firstTree`. */
export function findTrees(rows: Int32Array, directory: Directory, firstTree: number, trees: Int32Array): void {
  for (let at = 0; at < rows.length; at++) {
    const block = 2 * (rows[at] >> 5);
    // Count the trees that start in this block at or before the row, by a branch-free population count.
    let bits = directory[block + 1] << (31 - (rows[at] & 31));
    bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    const anchors = Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    trees[at] = firstTree + directory[block] + anchors - 1;
  }
}
