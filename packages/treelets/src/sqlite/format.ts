// The layout of an index file. A segment is a run of whole trees, and is stored as named parts, each cut into chunks.
// Numbers are little-endian. C is a CoNLL-U column; a constituent tree has words in `form` and categories in `upos`.
//
//   starts, files, lines                  for each tree: its anchor's row, its file and its line
//   steps/parent                          for each row: the offset to its parent, or 0 for an anchor (a tree's node 0)
//   column/C, vocabulary/C                for each row: the number of its value, or 0 for none; and the values
//   text/comments, text/extras            for each tree, cut by starts/...: its comments; and as JSON, its multiword
//                                         tokens and empty nodes, or a forest's spans and scores
//   targets, hyperedges                   in forests, for each row: the node that it stands for; its hyperedge's first row
//
// The following parts are optional. A reader computes any that a segment does not list:
//
//   steps/child, steps/sibling            for each row: the offsets to its first child and next sibling, or 0 for none
//   directory                             see store/directory.ts
//   starts/C                              where each value of a long vocabulary starts, in UTF-16 units
//   offsets/C, postings/C                 the inverted index: where each value's rows start, and the rows
//   paths/C                               the path-to-root array. Its keys stop at the parent, so equal keys stay in
//                                         the order of the corpus, and a range can be joined without sorting it again.
//   frequencies/C                         for each value: its numbers of nodes and of trees
//   crossing                              for each tree: whether two arcs cross
import { crc32 } from "node:zlib";
import type { Numbers } from "../store/arrays.ts";
import type { Part } from "../store/segment.ts";

/** Marks a file as an Espalier index: "Espl" in ASCII, stored in SQLite's `application_id` header field. */
export const APPLICATION_ID = 0x4573706c;
export const FORMAT_VERSION = 1;

export const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE settings (kind TEXT, precompute INTEGER, checksum INTEGER);
  CREATE TABLE files (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, path TEXT UNIQUE, stamp TEXT, sketch TEXT, digest TEXT
  );
  CREATE TABLE segments (id INTEGER PRIMARY KEY, trees INTEGER, nodes INTEGER, rows INTEGER, widest INTEGER, parts TEXT);
  CREATE TABLE chunks (
    segment INTEGER, part TEXT, number INTEGER, total INTEGER, type TEXT, checksum INTEGER, data BLOB,
    PRIMARY KEY (segment, part, number)
  );
`;

/** The reserved segment number under which precomputed treelets are stored, each as a part named by its key. */
export const PRECOMPUTED = 0;

/** An array is stored in chunks of this many elements, so that one sentence or posting list can be read alone. */
export const CHUNK_LENGTH = 8192;

/** For each type of numeric chunk, its typed array in the file (`stored`) and in memory (`used`). */
const ARRAYS = {
  bytes: { stored: Uint8Array, used: Uint8Array },
  u8: { stored: Uint8Array, used: Uint16Array },
  u16: { stored: Uint16Array, used: Uint16Array },
  i8: { stored: Int8Array, used: Int16Array },
  i16: { stored: Int16Array, used: Int16Array },
  i32: { stored: Int32Array, used: Int32Array },
};
type NumberType = keyof typeof ARRAYS;

export interface Chunk {
  readonly number: number;
  /** The length of the whole array that this chunk belongs to. */
  readonly total: number;
  /** How `data` is encoded. A vocabulary is a single chunk: `lines`, or `json` if a value has a line break. */
  readonly type: NumberType | "lines" | "json";
  readonly checksum: number;
  readonly data: Buffer;
}

export function* encodeChunks(segment: number, name: string, part: Part): Generator<Chunk> {
  const chunk = (number: number, type: Chunk["type"], bytes: ArrayBufferView) => {
    const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const fields = { number, total: part.length, type, data };
    return { ...fields, checksum: checksumOf(segment, name, fields) };
  };
  if (!ArrayBuffer.isView(part)) {
    const values = part as readonly string[];
    const areLines = values.every((value) => !value.includes("\n"));
    yield chunk(
      0,
      areLines ? "lines" : "json",
      Buffer.from(areLines ? `${values.join("\n")}\n` : JSON.stringify(part)),
    );
    return;
  }
  for (let number = 0; number === 0 || number * CHUNK_LENGTH < part.length; number++) {
    const values = part.subarray(number * CHUNK_LENGTH, (number + 1) * CHUNK_LENGTH);
    const type = narrowestType(values);
    const { stored, used } = ARRAYS[type];
    yield chunk(number, type, stored === used ? values : new stored(values));
  }
}

function narrowestType(values: Numbers): NumberType {
  if (values instanceof Uint16Array) return fitInBytes(values, 0) ? "u8" : "u16";
  if (values instanceof Int16Array) return fitInBytes(values, -128) ? "i8" : "i16";
  return values instanceof Int32Array ? "i32" : "bytes";
}

function fitInBytes(values: Numbers, least: number): boolean {
  let bits = 0;
  for (let at = 0; at < values.length; at++) bits |= values[at] - least;
  return bits >>> 8 === 0;
}

/** A CRC of a chunk's data and key. The key is included because a damaged SQLite page can return the wrong row. */
export function checksumOf(
  segment: number,
  part: string,
  { number, total, type, data }: Omit<Chunk, "checksum">,
): number {
  return crc32(data, crc32(JSON.stringify([segment, part, number, total, type])));
}

export function decodeVocabulary({ type, data }: Chunk): string | string[] | undefined {
  if (type === "lines") return data.toString();
  return type === "json" ? JSON.parse(data.toString()) : undefined;
}

/** Allocates an array of the type that this chunk's numbers have in memory. */
export function arrayFor({ type }: Chunk, length: number): Numbers {
  return new ARRAYS[type as NumberType].used(length);
}

/** A chunk's numbers, as a view of its bytes. It is aligned, since better-sqlite3 gives each blob its own buffer. */
export function valuesOf({ type, data }: Chunk): Numbers | Int8Array {
  const { stored } = ARRAYS[type as NumberType];
  return new stored(data.buffer as ArrayBuffer, data.byteOffset, data.length / stored.BYTES_PER_ELEMENT);
}
