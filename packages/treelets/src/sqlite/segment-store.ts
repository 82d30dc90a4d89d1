import { precomputeTreelets } from "../retrieval/frequent.ts";
import { type AnyTree, COLUMNS } from "../store/kinds.ts";
import { restoreTree } from "../store/restore.ts";
import { type Part, POSTED_COLUMNS } from "../store/segment.ts";
import { type BuiltSegment, SegmentSeries } from "../store/segment-builder.ts";
import { segmentInMemory, Treebank } from "../store/treebank.ts";
import { lineStartsOf } from "../store/vocabulary.ts";
import { IndexReader, type SegmentRecord } from "./database.ts";
import { encodeChunks, PRECOMPUTED } from "./format.ts";

/** New trees join the last segment if it has fewer rows than this, since many small segments would slow queries. */
const REFILLED_ROWS = 100_000;

/** The fewest values for which a vocabulary's line offsets are stored. A shorter one is quicker to split on loading. */
const LONG_VOCABULARY = 1000;

type TreeTest = (tree: number, file: number) => boolean;

/** Adds and removes the segments of an index that is being written. It holds one segment in memory at a time. */
export class SegmentStore extends IndexReader {
  /** Returns a `SegmentSeries` through which trees are added at the end of the index. */
  append(): SegmentSeries {
    const series = new SegmentSeries(this.settings.kind, (built) => this.#insert(null, built));
    const last = this.records().at(-1);
    if (last && last.rows < REFILLED_ROWS) {
      const trees = [...this.#treesIn(last, () => true)];
      this.#delete(last.id);
      for (const { tree, file } of trees) series.add(tree, file);
    }
    return series;
  }

  /** The trees that pass a test, with their numbers. */
  *treesWhere(isWanted: TreeTest): Generator<{ tree: AnyTree; number: number }> {
    for (const [record, first] of this.#numbered())
      for (const { tree, local } of this.#treesIn(record, (local, file) => isWanted(first + local, file)))
        yield { tree, number: first + local };
  }

  /** Removes the trees that pass a test, by rebuilding each segment that has any. */
  remove(isUnwanted: TreeTest): void {
    for (const [record, first] of this.#numbered()) {
      const stays: TreeTest = (local, file) => !isUnwanted(first + local, file);
      if (this.segment(record).files.every((file, local) => stays(local, file))) continue;
      const rebuilt: BuiltSegment[] = [];
      const series = new SegmentSeries(this.settings.kind, (built) => rebuilt.push(built));
      for (const { tree, file } of this.#treesIn(record, stays)) series.add(tree, file);
      series.flush();
      this.#delete(record.id);
      // The remaining trees fitted in one segment before, so there is at most one, and it can reuse the ID.
      for (const built of rebuilt) this.#insert(record.id, built);
    }
  }

  /** Ends a write: saves the checksum, and recomputes the precomputed treelets, which any changed segment outdates. */
  finish(precompute: number): void {
    this.database
      .prepare("UPDATE settings SET precompute = ?, checksum = ?")
      .run(precompute, this.checksum(precompute, this.records()));
    this.#delete(PRECOMPUTED);
    if (precompute === 0) return;
    this.#insertParts(PRECOMPUTED, precomputeTreelets(this.treebank(), precompute));
  }

  /** A treebank of the segments that have been written so far. */
  treebank(): Treebank {
    return new Treebank(
      this.settings.kind,
      this.records().map((record) => this.segment(record)),
    );
  }

  /** Each segment's record, with the number of its first tree. */
  *#numbered(): Generator<[SegmentRecord, number]> {
    let first = 0;
    for (const record of this.records()) {
      yield [record, first];
      first += record.trees;
    }
  }

  *#treesIn(record: SegmentRecord, isWanted: TreeTest): Generator<{ tree: AnyTree; local: number; file: number }> {
    const segment = this.segment(record);
    for (const [local, file] of segment.files.entries())
      if (isWanted(local, file)) yield { tree: restoreTree(segment, local), local, file };
  }

  #insert(id: number | null, built: BuiltSegment): void {
    const insert = this.database.prepare("INSERT INTO segments VALUES (?, :trees, :nodes, :rows, :widest, ?)");
    const parts = new Map([...built.parts, ...this.#derivedParts(built)]);
    const { lastInsertRowid } = insert.run(id, [...parts.keys()].join(" "), built.size);
    this.#insertParts(Number(lastInsertRowid), parts);
  }

  /** The derived parts that are stored, because common queries need them and they are slow to derive. */
  *#derivedParts(built: BuiltSegment): Generator<[string, Part]> {
    const segment = segmentInMemory(this.settings.kind, built);
    const isDependency = segment.kind === "dependency";
    for (const column of COLUMNS.filter((name) => built.parts.has(`column/${name}`))) {
      const { values } = segment.vocabulary(column);
      if (values.length >= LONG_VOCABULARY) yield [`starts/${column}`, lineStartsOf(values)];
      yield [`offsets/${column}`, segment.offsets(column)];
      if (POSTED_COLUMNS.includes(column)) yield [`postings/${column}`, segment.allPostings(column)];
      if (isDependency && column !== "lemma") continue;
      yield [`paths/${column}`, segment.paths(column)];
      yield [`frequencies/${column}`, segment.frequencies(column)];
    }
    yield ["directory", segment.directory];
    if (segment.kind === "forest") return;
    yield ["steps/child", segment.childSteps.firstChild];
    yield ["steps/sibling", segment.childSteps.nextSibling];
    if (isDependency) yield ["crossing", segment.crossing];
  }

  #insertParts(segment: number, parts: ReadonlyMap<string, Part>): void {
    const insert = this.database.prepare("INSERT INTO chunks VALUES (?, ?, :number, :total, :type, :checksum, :data)");
    for (const [name, part] of parts)
      for (const chunk of encodeChunks(segment, name, part)) insert.run(segment, name, chunk);
  }

  #delete(id: number): void {
    this.database.prepare("DELETE FROM chunks WHERE segment = ?").run(id);
    this.database.prepare("DELETE FROM segments WHERE id = ?").run(id);
  }
}
