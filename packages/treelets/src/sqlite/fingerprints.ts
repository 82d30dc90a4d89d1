import { crc32 } from "node:zlib";
import { seek } from "../store/arrays.ts";
import { type AnyTree, flatten } from "../store/kinds.ts";
import type { Segment } from "../store/segment.ts";
import { ABSENT } from "../store/vocabulary.ts";
import type { IndexReader } from "./database.ts";

/** For each tree, a hash of its words, in 52 bits. It is made from one column, without restoring any tree. */
export function hashWords(reader: IndexReader): Float64Array {
  const records = reader.records();
  const hashes = new Float64Array(records.reduce((sum, { trees }) => sum + trees, 0));
  let first = 0;
  for (const record of records) {
    hashSegment(reader.segment(record), hashes.subarray(first));
    first += record.trees;
  }
  return hashes;
}

function hashSegment(segment: Segment, hashes: Float64Array): void {
  const [forms, vocabulary, { starts }] = [segment.column("form"), segment.vocabulary("form"), segment];
  const formHashes = Int32Array.from(vocabulary.values, (form) => crc32(form));
  // A treebank that withholds its text has "_" for every word, so there the heads tell sentences apart.
  const withheld = vocabulary.values.indexOf("_");
  for (let tree = 0; tree < segment.size.trees; tree++) {
    let [low, high] = [1, 1];
    for (let row = starts[tree]; row < starts[tree + 1]; row++) {
      if (forms[row] === ABSENT) continue;
      const word = forms[row] === withheld ? segment.toParent[row] : formHashes[forms[row]];
      low = Math.imul(low ^ (low >>> 15) ^ word, 0x9e3779b1);
      high = Math.imul((high ^ (high >>> 13)) + word, 0x85ebca6b);
    }
    hashes[tree] = (high >>> 12) * 2 ** 32 + (low >>> 0);
  }
}

/** A checksum of all that a tree holds, wherever in its file it stands. */
export function checksumOfTree(tree: AnyTree): number {
  // `JSON.stringify` recurses, and a tree may be thousands of nodes deep.
  return crc32(JSON.stringify("children" in tree ? flatten(tree, "plain") : { ...tree, line: undefined }));
}

/** Numbers the hashes, equal ones alike, so that arrays can stand in for maps, which hold only 2²⁴ entries. */
export function classesOf(hashes: Float64Array): Int32Array {
  const sorted = hashes.toSorted();
  return Int32Array.from(hashes, (hash) => seek(sorted, hash));
}
