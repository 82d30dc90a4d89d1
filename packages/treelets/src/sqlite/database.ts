import { createRequire } from "node:module";
import { InputError } from "@espalier/io";
import type BetterSqlite from "better-sqlite3";
import { KIND_NAMES, type Kind } from "../store/kinds.ts";
import { Segment, type SegmentSize } from "../store/segment.ts";
import { APPLICATION_ID, type Chunk, FORMAT_VERSION, isIntact, PRECOMPUTED } from "./format.ts";
import { StoredParts } from "./stored-parts.ts";

/** An `import` would first scan the package for its exports, which takes longer than most queries. */
export const Database: typeof BetterSqlite = createRequire(import.meta.url)("better-sqlite3");

type ChunkRow = [total: number, type: Chunk["type"], checksum: number, data: Buffer];

export type SegmentRecord = SegmentSize & { readonly id: number };

export interface Settings {
  readonly kind: Kind;
  /** How many treelets are precomputed. */
  readonly precompute: number;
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
    const settings = this.#guard(() => database.prepare<[], Settings>("SELECT kind, precompute FROM settings").get());
    if (!settings || !Object.hasOwn(KIND_NAMES, settings.kind)) throw this.#damaged();
    this.settings = settings;
    // Chunks are read once, and filling a large cache with them costs more than reading them.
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

  segment(record: SegmentRecord): Segment {
    return new Segment(this.settings.kind, record, this.#parts(record.id));
  }

  fileName(id: number): string | undefined {
    return this.#guard(() => this.#selectName.get(id));
  }

  precomputed(key: string): Int32Array | undefined {
    const list = this.#precomputed.get(key) ?? (this.#parts(PRECOMPUTED).load(key) as Int32Array | undefined);
    if (list) this.#precomputed.set(key, list);
    return list;
  }

  #parts(segment: number): StoredParts {
    return new StoredParts((part, number) => {
      const row = this.#guard(() => this.#selectChunk.get(segment, part, number));
      const chunk = row && { number, total: row[0], type: row[1], checksum: row[2], data: row[3] };
      if (chunk ? !isIntact(chunk) : number > 0) throw this.#damaged();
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
