import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { InputError, locating } from "@espalier/io";
import { displayName, STDIN } from "@espalier/io/node";
import { commentPair, type Sentence } from "@espalier/trees";
import type BetterSqlite from "better-sqlite3";
import type { TreeSource } from "../node/sources.ts";
import { NONE } from "../store/derive.ts";
import type { SegmentSeries } from "../store/segment-builder.ts";
import type { FileRecord } from "./database.ts";
import { DuplicateFinder, type Overlap } from "./duplicates.ts";
import { type FileRun, isParsed, runsOf, sizeOf, stampOf, stateOf } from "./file-runs.ts";
import type { SegmentStore } from "./segment-store.ts";

/** What the user should be told after files have been added. */
export interface FileReport {
  /** The files that had no trees, perhaps because an export failed. */
  readonly empty: string[];
  /** Each file that was left out as a copy, with the indexed file that has most of its trees. */
  readonly copies: { readonly file: string; readonly original: string }[];
  /** Pairs of files from this write that were both indexed, although most of one's trees are also in the other. */
  readonly overlaps: { readonly file: string; readonly other: string; readonly trees: number }[];
  /** The files that no longer exist, and how many of their trees were replaced by new versions. */
  readonly replaced: { readonly file: string; readonly trees: number }[];
  /** The files that no longer exist, and how many of their trees remain in the index. */
  readonly missing: { readonly file: string; readonly trees: number }[];
}

/** Keeps track of which files an index holds, so that no tree is counted twice. */
export class FileTable {
  readonly #report: FileReport = { empty: [], copies: [], overlaps: [], replaced: [], missing: [] };
  /** The files whose trees are still to be removed. */
  readonly #dropped = new Set<number>();
  /** File IDs: all that this write was given, those that it had to read, and those that are new to the index. */
  readonly #named = new Set<number>();
  readonly #read = new Set<number>();
  readonly #unknown = new Set<number>();
  /** How many parsed files have each base name. Sentence IDs start with that name, so a repeated one gets a suffix. */
  readonly #stems = new Map<string, number>();

  constructor(
    private readonly database: BetterSqlite.Database,
    private readonly store: SegmentStore,
  ) {
    for (const file of store.fileRecords()) this.#countStem(file, 1);
  }

  async add(source: TreeSource, series: SegmentSeries): Promise<void> {
    const name = displayName(source.path);
    const stamp = source.path === STDIN ? source.format : `${source.format} ${stampOf(source.path)}`;
    // Store no path for a pipe: it has one, but gives different text each time.
    const path = source.path !== STDIN && statSync(source.path).isFile() ? realpathSync(source.path) : null;
    const earlier = this.database.prepare<[string | null], FileRecord>("SELECT * FROM files WHERE path = ?").get(path);
    if (earlier) this.#named.add(earlier.id);
    if (earlier?.stamp === stamp) return;
    if (earlier) this.#drop(earlier);

    const insert = this.database.prepare("INSERT INTO files (name, path, stamp) VALUES (?, ?, ?)");
    const id = Number(insert.run(name, path, stamp).lastInsertRowid);
    for (const set of [this.#named, this.#read, ...(earlier ? [] : [this.#unknown])]) set.add(id);
    const prefix = this.#countStem({ name, stamp }, 1) > 1 ? `${stemOf(name)}~${id}` : stemOf(name);
    const needsIds = isParsed({ stamp });
    let count = 0;
    for await (const trees of source.read()) {
      locating({ file: name }, () => {
        for (const tree of trees) {
          count++;
          series.add(needsIds ? withId(tree as Sentence, `${prefix}-${count}`) : tree, id);
        }
      });
    }
    if (count === 0) this.#report.empty.push(name);
  }

  /** Finishes adding files: removes the trees that would otherwise count twice, and returns the report. */
  settle({ keepCopies }: { readonly keepCopies?: boolean }): FileReport {
    const files = runsOf(this.store).filter((file) => sizeOf(file) > 0);
    const {
      added = [],
      missing = [],
      present = [],
    } = groupBy(files, (file) =>
      this.#read.has(file.id) ? "added" : stateOf(file) === "missing" ? "missing" : "present",
    );
    const duplicates =
      keepCopies || added.length === 0 || files.length === 1 ? undefined : new DuplicateFinder(this.store);
    if (duplicates) this.#dropCopies(duplicates.copies(added, present));

    const successors = missing.length > 0 ? duplicates?.successors(added, missing) : undefined;
    for (const file of missing) {
      const replaced = successors?.subarray(file.start, file.end).filter((tree) => tree !== NONE).length ?? 0;
      if (replaced > 0) this.#report.replaced.push({ file: file.name, trees: replaced });
      if (replaced < sizeOf(file)) this.#report.missing.push({ file: file.name, trees: sizeOf(file) - replaced });
      else this.#drop(file);
    }
    const isMissing = new Set(missing.map(({ id }) => id));
    this.store.remove(
      (tree, file) => this.#dropped.has(file) || (isMissing.has(file) && (successors?.[tree] ?? NONE) !== NONE),
    );
    return this.#report;
  }

  /** Removes the named files, or all files in the named folders, and returns the names of those removed. */
  remove(names: readonly string[], alsoMissing: boolean): string[] {
    const files = this.store.fileRecords();
    const chosen = new Set(alsoMissing ? files.filter((file) => stateOf(file) === "missing") : []);
    for (const name of names) {
      const [found] = [isAt(name), isCalled(name)].map((test) => files.filter(test)).filter(({ length }) => length > 0);
      if (!found) {
        const remedy = "`espalier treelets files INDEX` lists those that it has.";
        throw new InputError("the index has no such file or folder.", { file: displayName(name), remedy });
      }
      for (const file of found) chosen.add(file);
    }
    for (const file of chosen) this.#drop(file);
    this.store.remove((_, file) => this.#dropped.has(file));
    return [...chosen].map(({ name }) => name);
  }

  /**
   * Drops each added file whose trees are all in other files. If a new file and another overlap by more than half, it
   * reports that. It throws instead if the other file is not part of this write, since the user may have meant to
   * replace it.
   */
  #dropCopies(allOverlaps: readonly Overlap[]): void {
    for (const overlaps of Object.values(groupBy(allOverlaps, ({ file }) => file.id))) {
      const { file, other, trees } = overlaps.reduce((most, overlap) => (overlap.trees > most.trees ? overlap : most));
      const sum = (count: (overlap: Overlap) => number) =>
        overlaps.reduce((total, overlap) => total + count(overlap), 0);
      if (sum(({ trees }) => trees) === sizeOf(file) && sum(({ other }) => sizeOf(other)) >= sizeOf(file)) {
        this.#drop(file);
        this.#report.copies.push({ file: file.name, original: other.name });
      } else if (this.#unknown.has(file.id) && trees > 1 && 2 * trees > Math.min(sizeOf(file), sizeOf(other))) {
        if (!this.#named.has(other.id)) throw overlapFault(file, other, trees);
        this.#report.overlaps.push({ file: file.name, other: other.name, trees });
      }
    }
  }

  #countStem(file: Pick<FileRecord, "name" | "stamp">, change: number): number {
    const count = (this.#stems.get(stemOf(file.name)) ?? 0) + (isParsed(file) ? change : 0);
    this.#stems.set(stemOf(file.name), count);
    return count;
  }

  #drop(file: FileRecord): void {
    this.database.prepare("DELETE FROM files WHERE id = ?").run(file.id);
    this.#dropped.add(file.id);
    this.#countStem(file, -1);
  }
}

/** A stand-in for `Object.groupBy`, which needs Node 21. */
function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string | number): Record<string, Item[]> {
  const groups: Record<string, Item[]> = {};
  for (const item of items) {
    const key = keyOf(item);
    groups[key] ??= [];
    groups[key].push(item);
  }
  return groups;
}

function overlapFault(file: FileRun, other: FileRun, trees: number): InputError {
  return new InputError(`${trees} trees of this file are in the index already, from ${other.name}.`, {
    file: file.name,
    remedy:
      "If it takes that file's place, first run `espalier treelets remove INDEX FILE`. --keep-copies counts both.",
  });
}

/** A file's name as a prefix for `sent_id`: no folder or extension, and `_` in place of white space and `~`. */
const stemOf = (name: string) =>
  basename(name)
    .replace(/(?<=.)(\.[^.]*)?(\.gz)?$/i, "")
    .replace(/[\s~]/g, "_");

function withId(sentence: Sentence, id: string): Sentence {
  const comments = sentence.comments.map((line) => (commentPair(line)[0] === "sent_id" ? `# sent_id = ${id}` : line));
  return { ...sentence, comments };
}

/** Resolves the symbolic links in a path, even if its last parts no longer exist. */
function realPathOf(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPathOf(dirname(path)), basename(path));
}

const isWithin = (path: string | null, folder: string) =>
  path === folder || Boolean(path?.startsWith(join(folder, sep)));

function isAt(name: string): (file: FileRecord) => boolean {
  const path = realPathOf(resolve(name));
  return (file) => name !== "" && isWithin(file.path, path);
}

const isCalled = (name: string) => (file: FileRecord) => name !== "" && isWithin(file.name, displayName(name));
