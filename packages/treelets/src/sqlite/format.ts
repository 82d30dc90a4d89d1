import { crc32 } from "node:zlib";
import type { Part } from "../store/segment.ts";

/** "Espl", in the header field that SQLite keeps for the application. */
export const APPLICATION_ID = 0x4573706c;
export const FORMAT_VERSION = 1;

export const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE settings (kind TEXT NOT NULL, precompute INTEGER NOT NULL);
  CREATE TABLE files (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, path TEXT UNIQUE, stamp TEXT, sketch TEXT, digest TEXT);
  CREATE TABLE segments (id INTEGER PRIMARY KEY, trees INTEGER NOT NULL, nodes INTEGER NOT NULL, rows INTEGER NOT NULL, widest INTEGER NOT NULL);
  CREATE TABLE parts (segment INTEGER NOT NULL, name TEXT NOT NULL, type TEXT NOT NULL, checksum INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (segment, name));
`;

/** The parts under this segment number are precomputed treelets, named by their keys. */
export const PRECOMPUTED = 0;

export interface StoredPart {
  /** `u8` is a `u16` array whose values all fit in a byte. Numbers are little-endian. */
  readonly type: "bytes" | "u8" | "u16" | "i32" | "json";
  readonly checksum: number;
  readonly data: Buffer;
}

export function encodePart(part: Part): StoredPart {
  const stored = (type: StoredPart["type"], bytes: ArrayBufferView) => {
    const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    return { type, checksum: crc32(data), data };
  };
  if (part instanceof Uint8Array) return stored("bytes", part);
  if (part instanceof Int32Array) return stored("i32", part);
  if (part instanceof Uint16Array) return fitsInBytes(part) ? stored("u8", new Uint8Array(part)) : stored("u16", part);
  return stored("json", Buffer.from(JSON.stringify(part)));
}

function fitsInBytes(values: Uint16Array): boolean {
  for (let at = 0; at < values.length; at++) if (values[at] > 0xff) return false;
  return true;
}

/** Gives nothing if the bytes are damaged. */
export function decodePart({ type, checksum, data }: StoredPart): Part | undefined {
  if (crc32(data) !== checksum) return undefined;
  if (type === "bytes") return data;
  // better-sqlite3 gives each blob a buffer of its own, so these views are aligned.
  if (type === "i32") return new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  if (type === "u16") return new Uint16Array(data.buffer, data.byteOffset, data.length / 2);
  return type === "u8" ? new Uint16Array(data) : JSON.parse(data.toString());
}
