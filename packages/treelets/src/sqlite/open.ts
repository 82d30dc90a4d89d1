import { accessSync, constants, statSync } from "node:fs";
import { InputError } from "@espalier/io";
import { explainFileError } from "@espalier/io/node";
import type { Forest } from "@espalier/trees";
import type BetterSqlite from "better-sqlite3";
import { Treebank } from "../store/treebank.ts";
import { Database, IndexReader } from "./database.ts";
import { type FileRun, type IndexedFile, runsOf, sizeOf, stampOf, stateOf } from "./file-runs.ts";
import { hashWords, wordHasher } from "./fingerprints.ts";

/**
 * A treebank that reads an index file as it was when opened. Writers replace the file rather than change it, so the
 * treebank is a consistent snapshot and blocks no writer.
 */
export class StoredTreebank extends Treebank {
  readonly #reader: IndexReader;

  constructor(
    private readonly path: string,
    /** The file's `stampOf` when it was opened. Every write gives the file a new stamp. */
    readonly stamp: string,
    private readonly database: BetterSqlite.Database,
  ) {
    const reader = new IndexReader(database, path);
    super(
      reader.settings.kind,
      reader.checkedRecords().map((record) => reader.segment(record)),
      (file) => reader.fileName(file),
    );
    if (reader.settings.precompute > 0) this.precomputed = { get: (key) => reader.precomputed(key) };
    this.#reader = reader;
  }

  /** The indexed files, in the order of their trees, each with its present state on disk, such as `changed`. */
  listFiles(): IndexedFile[] {
    return runsOf(this.#reader).map((run) => ({
      file: run.name,
      path: run.path ?? undefined,
      trees: sizeOf(run),
      nodes: this.#nodesIn(run),
      state: stateOf(run),
    }));
  }

  #nodesIn({ start, end }: FileRun): number {
    let nodes = 0;
    for (let tree = start; tree < end; tree++)
      nodes += this.kind === "forest" ? (this.tree(tree) as Forest).nodes.length : this.sizeOf(tree);
    return nodes;
  }

  /** A hash of a tree's words. `findTree` uses it to find the tree after a write has changed its number. */
  fingerprint(tree: number): string {
    const { segment, local } = this.locate(tree);
    return wordHasher(segment)(local).toString(36);
  }

  /** A tree's present number, given its earlier number and fingerprint, or undefined if it is gone. */
  findTree(tree: number, fingerprint?: string): number | undefined {
    if (tree < this.trees && (fingerprint === undefined || this.fingerprint(tree) === fingerprint)) return tree;
    const found = fingerprint === undefined ? -1 : hashWords(this.#reader).indexOf(Number.parseInt(fingerprint, 36));
    return found < 0 ? undefined : found;
  }

  /** Whether the file has been written since it was opened. Open it again to see the changes. */
  isStale(): boolean {
    return stampOf(this.path) !== this.stamp;
  }

  close(): void {
    this.database.close();
  }
}

/** Opens an index. Its columns and postings are read when a query first needs them. */
export function openIndex(path: string): StoredTreebank {
  const stamp = stampOf(path);
  if (!statSync(path).isFile())
    throw new InputError("this is not a plain file.", { file: path, remedy: "Name an index." });
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw explainFileError(error, path);
  }
  const database = new Database(path, { readonly: true });
  try {
    // Read inside one transaction, so that SQLite does not take a lock for each chunk.
    database.exec("BEGIN");
    return new StoredTreebank(path, stamp, database);
  } catch (error) {
    database.close();
    throw error;
  }
}
