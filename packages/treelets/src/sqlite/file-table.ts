import type { Hash } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { crc32 } from "node:zlib";
import { locating } from "@espalier/io";
import { displayName, STDIN } from "@espalier/io/node";
import type BetterSqlite from "better-sqlite3";
import type { TreeSource } from "../node/sources.ts";
import { type AnyTree, flatten } from "../store/kinds.ts";
import type { SegmentSeries } from "../store/segment-builder.ts";
import { stampOf } from "./open.ts";
import type { SegmentStore } from "./segment-store.ts";

/** A file that was left out, and the one that has the same trees. */
export interface Copy {
  readonly file: string;
  readonly original: string;
}

interface FileRecord {
  readonly id: number;
  readonly name: string;
  readonly path: string | null;
  readonly stamp: string | null;
  /** The file's size, and a checksum of its first and last trees. Only files that share it can be copies. */
  readonly sketch: string;
  /** A hash of all its trees, made when it is first needed. */
  readonly digest: string | null;
}

function contentsOf(tree?: AnyTree): string {
  // `JSON.stringify` recurses, and a tree may be thousands of nodes deep.
  const isNested = tree && "children" in tree;
  return JSON.stringify(isNested ? flatten(tree, "plain") : { ...tree, line: undefined, spans: undefined });
}

/** Keeps track of which files an index holds, so that none is counted twice. */
export class FileTable {
  /** The files whose trees are still to be removed. */
  readonly dropped = new Set<number>();
  readonly empty: string[] = [];
  readonly #added = new Set<number>();

  constructor(
    private readonly database: BetterSqlite.Database,
    private readonly store: SegmentStore,
  ) {}

  async add(source: TreeSource, series: SegmentSeries): Promise<void> {
    const name = displayName(source.path);
    const stamp = source.path === STDIN ? null : `${source.format} ${stampOf(source.path)}`;
    // A pipe has a path too, but another text comes through it each time.
    const path = stamp && statSync(source.path).isFile() ? realpathSync(source.path) : null;
    const earlier = this.database.prepare<[string | null], FileRecord>("SELECT * FROM files WHERE path = ?").get(path);
    if (earlier?.stamp === stamp) return;
    if (earlier) this.#drop(earlier.id);

    const id = Number(
      this.database.prepare("INSERT INTO files (name, path, stamp) VALUES (?, ?, ?)").run(name, path, stamp)
        .lastInsertRowid,
    );
    const nodesBefore = series.nodes;
    let first: AnyTree | undefined;
    let last: AnyTree | undefined;
    for await (const trees of source.read()) {
      locating({ file: name }, () => {
        for (const tree of trees) series.add(tree, id);
      });
      first ??= trees[0];
      last = trees.at(-1) ?? last;
    }
    const sketch = first && `${series.nodes - nodesBefore} ${crc32(contentsOf(first) + contentsOf(last))}`;
    this.database.prepare("UPDATE files SET sketch = ? WHERE id = ?").run(sketch, id);
    this.#added.add(id);
    if (!first) this.empty.push(name);
  }

  /** Drops each new file whose trees are those of an earlier one: a copy, or the same file moved or compressed. */
  async dropCopies(): Promise<Copy[]> {
    const query =
      "SELECT * FROM files WHERE sketch IN (SELECT sketch FROM files GROUP BY sketch HAVING count(*) > 1) ORDER BY id";
    const suspects = this.database.prepare<[], FileRecord>(query).all();
    if (suspects.length === 0) return [];
    const { createHash } = await import("node:crypto");
    const hashes = new Map(suspects.filter(({ digest }) => !digest).map(({ id }) => [id, createHash("sha256")]));
    if (hashes.size > 0)
      for (const { tree, file } of this.store.treesOf(new Set(hashes.keys())))
        hashes.get(file)?.update(contentsOf(tree));

    const originals = new Map<string, string>();
    return suspects.flatMap(({ id, name, digest: stored }) => {
      const digest = stored ?? (hashes.get(id) as Hash).digest("base64");
      this.database.prepare("UPDATE files SET digest = ? WHERE id = ?").run(digest, id);
      const original = originals.get(digest);
      if (original === undefined) originals.set(digest, name);
      if (original === undefined || !this.#added.has(id)) return [];
      this.#drop(id);
      return [{ file: name, original }];
    });
  }

  #drop(id: number): void {
    this.database.prepare("DELETE FROM files WHERE id = ?").run(id);
    this.dropped.add(id);
  }
}
