// Opens a copy of a SQLite file's bytes, read-only, in WebAssembly's memory.
import { InputError } from "@espalier/io";
import type { Database, Sqlite3Static } from "@sqlite.org/sqlite-wasm";

/**
 * The largest database to open. SQLite's WebAssembly build has 2 GiB of memory, and sorts and joins need some of it.
 */
const MAX_BYTES = 2 ** 30;

/** The primary SQLite result code of an error, or 0 if SQLite did not throw it. */
export const codeOf = (error: unknown) => ((error as { resultCode?: number }).resultCode ?? 0) & 0xff;

/** Whether the file's header says that it is in WAL mode. */
export const asksForLog = (bytes: Uint8Array) => bytes[18] === 2;

export function openBytes({ capi, oo1, wasm }: Sqlite3Static, bytes: Uint8Array, file: string): Database {
  const refusal = (problem: string, remedy: string) => new InputError(problem, { file, remedy });
  const damaged = () => refusal("this database is damaged or cut short.", "Copy it again.");
  if (bytes.length > MAX_BYTES) throw refusal("this database is larger than 1 GiB.", "Ask it with `espalier serve`.");
  if (!new TextDecoder().decode(bytes.subarray(0, 16)).startsWith("SQLite format 3\0"))
    throw refusal("file is not a database.", "Name a SQLite database. An encrypted one cannot be read.");
  // The header's byte 59 is the text encoding, of which this build reads only UTF-8.
  if (bytes[59] > 1) throw refusal("this database's text is UTF-16.", 'Copy it to a new one, with ".dump" in sqlite3.');

  const copy = wasm.alloc(bytes.length);
  const inHeap = wasm.heap8u().subarray(Number(copy));
  inHeap.set(bytes);
  // Reset the header's two WAL bytes, since a database in memory cannot have a write-ahead log.
  inHeap.fill(1, 18, 20);
  const database = new oo1.DB();
  try {
    const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_READONLY;
    database.checkRc(capi.sqlite3_deserialize(database, "main", copy, bytes.length, bytes.length, flags));
    database.selectValue("SELECT count(*) FROM sqlite_schema");
    // Reject a truncated last page, whose missing end SQLite would read as zeros.
    if (bytes.length % Number(database.selectValue("PRAGMA page_size")) !== 0) throw damaged();
    return database;
  } catch (error) {
    database.close();
    throw codeOf(error) === capi.SQLITE_CORRUPT || codeOf(error) === capi.SQLITE_NOTADB ? damaged() : error;
  }
}
