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
 * An index file as it was when it was opened. A writer replaces the file and never changes it,
 * so this stays one snapshot, and holds no writer up.
 */
export class StoredTreebank extends Treebank {
  readonly #reader: IndexReader;

  constructor(
    private readonly path: string,
    /** It changes whenever the file is written. */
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

  /** The files that were indexed, in the order of their trees, and how each stands on disk now. */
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

  /** A hash of a tree's words. It finds the sentence again once the index has been written anew, and its number has changed. */
  fingerprint(tree: number): string {
    const { segment, local } = this.locate(tree);
    return wordHasher(segment)(local).toString(36);
  }

  /** The number that a tree has now, given the number and fingerprint that it had. */
  findTree(tree: number, fingerprint?: string): number | undefined {
    if (tree < this.trees && (fingerprint === undefined || this.fingerprint(tree) === fingerprint)) return tree;
    const found = fingerprint === undefined ? -1 : hashWords(this.#reader).indexOf(Number.parseInt(fingerprint, 36));
    return found < 0 ? undefined : found;
  }

  /** Says whether the file has been written since. Open it again to see what changed. */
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
    // One transaction spares taking a lock for each chunk.
    database.exec("BEGIN");
    return new StoredTreebank(path, stamp, database);
  } catch (error) {
    database.close();
    throw error;
  }
}
