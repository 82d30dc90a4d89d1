import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { crc32 } from "node:zlib";
import { InputError } from "@espalier/io";
import { loadSqlite } from "@espalier/io/node";
import type BetterSqlite from "better-sqlite3";
import { KIND_NAMES, type Kind } from "../store/kinds.ts";
import { Segment, type SegmentSize } from "../store/segment.ts";
import { APPLICATION_ID, type Chunk, checksumOf, FORMAT_VERSION, PRECOMPUTED } from "./format.ts";
import { StoredParts } from "./stored-parts.ts";

/** better-sqlite3, loaded with `require`. An `import` would scan its exports, which takes longer than most queries. */
export const Database: typeof BetterSqlite = loadSqlite(() => createRequire(import.meta.url)("better-sqlite3"));

type ChunkRow = [total: number, type: Chunk["type"], checksum: number, data: Buffer];

export interface SegmentRecord extends SegmentSize {
  readonly id: number;
  /** The names of the stored parts, with spaces between. If one of these is missing, the index is damaged. */
  readonly parts: string;
}

export interface FileRecord {
  readonly id: number;
  /** The file's name as the user gave it. */
  readonly name: string;
  /** The file's real, absolute path, or null for a pipe or standard input. */
  readonly path: string | null;
  /** Detects changes to the file: its format, a space, and its `stampOf`. Standard input has only the format. */
  readonly stamp: string | null;
}

export interface Settings {
  readonly kind: Kind;
  /** How many treelets are precomputed. */
  readonly precompute: number;
  /** A checksum of the other settings and of the segments' records. */
  readonly checksum: number;
}

/** Reads the tables of an index. Whatever is wrong with the file comes out as an `InputError`. */
export class IndexReader {
  readonly settings: Settings;
  readonly #selectChunk: BetterSqlite.Statement<[number, string, number], ChunkRow>;
  readonly #selectName: BetterSqlite.Statement<[number], string>;
  readonly #precomputed = new Map<string, Int32Array>();

  constructor(
    protected readonly database: BetterSqlite.Database,
    private readonly file: string,
  ) {
    const [application, version] = ["application_id", "user_version"].map((name) =>
      this.#guard(() => database.pragma(name, { simple: true })),
    );
    if (application !== APPLICATION_ID) throw this.#foreign();
    if (Number(version) > FORMAT_VERSION) {
      const problem = `this index has format version ${version}, and this release reads up to ${FORMAT_VERSION}.`;
      throw new InputError(problem, { file, remedy: "Upgrade Espalier." });
    }
    const settings = this.#guard(() =>
      database.prepare<[], Settings>("SELECT kind, precompute, checksum FROM settings").get(),
    );
    if (!settings || !Object.hasOwn(KIND_NAMES, settings.kind)) throw this.#damaged();
    this.settings = settings;
    // Keep SQLite's cache small: chunks are read only once, and filling a large cache costs more than reading them.
    database.pragma("cache_size = 64");
    this.#selectChunk = this.#guard(() =>
      database
        .prepare<[number, string, number], ChunkRow>(
          "SELECT total, type, checksum, data FROM chunks WHERE segment = ? AND part = ? AND number = ?",
        )
        .raw(),
    );
    this.#selectName = this.#guard(() =>
      database.prepare<[number], string>("SELECT name FROM files WHERE id = ?").pluck(),
    );
  }

  records(): SegmentRecord[] {
    return this.#guard(() => this.database.prepare<[], SegmentRecord>("SELECT * FROM segments ORDER BY id").all());
  }

  /** The segments' records, verified against the stored checksum. The checksum is valid only after a finished write. */
  checkedRecords(): SegmentRecord[] {
    const records = this.records();
    // Check the file's size: SQLite notices missing pages, but reads the missing end of a page as zeros.
    const isWhole = statSync(this.file).size % Number(this.database.pragma("page_size", { simple: true })) === 0;
    if (!isWhole || this.checksum(this.settings.precompute, records) !== this.settings.checksum) throw this.#damaged();
    return records;
  }

  protected checksum(precompute: number, records: readonly SegmentRecord[]): number {
    return crc32(JSON.stringify([this.settings.kind, precompute, records]));
  }

  segment(record: SegmentRecord): Segment {
    return new Segment(this.settings.kind, record, this.#parts(record.id, record.parts));
  }

  fileRecords(): FileRecord[] {
    const query = "SELECT id, name, path, stamp FROM files ORDER BY id";
    return this.#guard(() => this.database.prepare<[], FileRecord>(query).all());
  }

  fileName(id: number): string | undefined {
    return this.#guard(() => this.#selectName.get(id));
  }

  precomputed(key: string): Int32Array | undefined {
    const list = this.#precomputed.get(key) ?? (this.#parts(PRECOMPUTED).load(key) as Int32Array | undefined);
    if (list) this.#precomputed.set(key, list);
    return list;
  }

  /** A loader for a segment's arrays. `names` lists those that must exist; without it, a missing one is no error. */
  #parts(segment: number, names?: string): StoredParts {
    return new StoredParts((part, number) => {
      if (number === 0 && names !== undefined && !` ${names} `.includes(` ${part} `)) return undefined;
      const row = this.#guard(() => this.#selectChunk.get(segment, part, number));
      if (!row && number === 0 && names === undefined) return undefined;
      const chunk = row && { number, total: row[0], type: row[1], checksum: row[2], data: row[3] };
      if (!chunk || !Buffer.isBuffer(chunk.data) || checksumOf(segment, part, chunk) !== chunk.checksum)
        throw this.#damaged();
      return chunk;
    });
  }

  #guard<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      const { code } = error as { code?: string };
      if (code === "SQLITE_NOTADB") throw this.#foreign();
      throw code?.startsWith("SQLITE_CORRUPT") || code === "SQLITE_ERROR" ? this.#damaged() : error;
    }
  }

  #foreign(): InputError {
    return new InputError("this is not an Espalier index.", {
      file: this.file,
      remedy: "Name a file that `espalier treelets index` wrote, or will write.",
    });
  }

  #damaged(): InputError {
    return new InputError("this index is cut short or damaged.", {
      file: this.file,
      remedy: "Copy it again, or delete it and index its files again.",
    });
  }
}
