import { crc32 } from "node:zlib";
import { seek } from "../store/arrays.ts";
import { type AnyTree, flatten } from "../store/kinds.ts";
import type { Segment } from "../store/segment.ts";
import { ABSENT } from "../store/vocabulary.ts";
import type { IndexReader } from "./database.ts";

/** Returns a function that gives a 52-bit hash of a tree's words, read from the columns without rebuilding the tree. */
export function wordHasher(segment: Segment): (tree: number) => number {
  const vocabulary = segment.vocabulary("form");
  const formHashes = new Int32Array(vocabulary.length);
  // A treebank that withholds its text has "_" for every word, so there the heads tell sentences apart.
  const withheld = vocabulary.idOf("_");
  return (tree) => {
    const forms = segment.rowsOf("form", tree);
    let low = 1;
    let high = 1;
    for (let id = 1; id < forms.length; id++) {
      const form = forms[id];
      if (form === ABSENT) continue;
      formHashes[form] ||= crc32(vocabulary.at(form));
      const word = form === withheld ? segment.stepsOf(tree)[id] : formHashes[form];
      low = Math.imul(low ^ (low >>> 15) ^ word, 0x9e3779b1);
      high = Math.imul((high ^ (high >>> 13)) + word, 0x85ebca6b);
    }
    return (high >>> 12) * 2 ** 32 + (low >>> 0);
  };
}

/** The hash of every tree's words. It holds one segment in memory at a time. */
export function hashWords(reader: IndexReader): Float64Array {
  const records = reader.records();
  const hashes = new Float64Array(records.reduce((sum, { trees }) => sum + trees, 0));
  let next = 0;
  for (const record of records) {
    const segment = reader.segment(record);
    // Load the whole column first, so that it is not assembled from chunks for each tree.
    segment.column("form");
    const hashOf = wordHasher(segment);
    for (let tree = 0; tree < record.trees; tree++) hashes[next++] = hashOf(tree);
  }
  return hashes;
}

/** A checksum of a tree's whole contents, except its line number. */
export function checksumOfTree(tree: AnyTree): number {
  // Flatten nested trees first: `JSON.stringify` recurses, and a tree may be thousands of nodes deep.
  return crc32(JSON.stringify("children" in tree ? flatten(tree, "plain") : { ...tree, line: undefined }));
}

/** Maps equal hashes to equal small numbers, for use as array indices. A `Map` would hold only 2²⁴ entries. */
export function classesOf(hashes: Float64Array): Int32Array {
  const sorted = hashes.toSorted();
  return Int32Array.from(hashes, (hash) => seek(sorted, hash));
}
