import { existsSync, statSync } from "node:fs";
import { InputError } from "@espalier/io";
import { checkOutput, displayName } from "@espalier/io/node";
import type { TreeSource } from "../node/sources.ts";
import { KIND_NAMES } from "../store/kinds.ts";
import { type FileReport, FileTable } from "./file-table.ts";
import { SCHEMA } from "./format.ts";
import { openIndex } from "./open.ts";
import { replaceDatabase } from "./replace.ts";
import { SegmentStore } from "./segment-store.ts";

/** The limit on an index's rows, which are numbered with signed 32-bit integers. */
const MAX_ROWS = 2 ** 31;

export interface WriteOptions {
  /** Starts a new index in place of any existing one. By default files are added to the existing index. */
  readonly replace?: boolean;
  /** Indexes trees even if other files in the index have them too. By default a copied file is left out. */
  readonly keepCopies?: boolean;
  /** How many of the commonest treelets to precompute. Later writes reuse this number unless they give their own. */
  readonly precompute?: number;
  /** Called before each file. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

export interface IndexTotals {
  readonly trees: number;
  readonly nodes: number;
}

/** The result of a write. `trees` and `nodes` count the whole index, not just what was added. */
export interface WriteResult extends IndexTotals, FileReport {}

/** Adds files to an index, or creates it. A file that is already in it is replaced by its present contents. */
export async function writeIndex(
  path: string,
  sources: readonly TreeSource[],
  options: WriteOptions = {},
): Promise<WriteResult> {
  if (sources.length === 0) throw new InputError("there are no files to index.", { remedy: "Name at least one." });
  await checkOutput(
    path,
    sources.map((source) => source.path),
  );
  const isThere = () => existsSync(path) && statSync(path).size > 0;
  // Check that an existing file is an index, so that even `replace` cannot overwrite another kind of file.
  if (isThere()) openIndex(path).close();

  return replaceDatabase(path, !options.replace, async (database) => {
    if (options.replace || !isThere())
      database.exec(SCHEMA).prepare("INSERT INTO settings VALUES (?, 0, NULL)").run(sources[0].kind);
    const store = new SegmentStore(database, path);
    const { kind, precompute } = store.settings;
    const misfit = sources.find((source) => source.kind !== kind);
    if (misfit) {
      const problem = `this file holds ${KIND_NAMES[misfit.kind]}, and the index ${KIND_NAMES[kind]}.`;
      throw new InputError(problem, { file: displayName(misfit.path), remedy: "Give each kind an index of its own." });
    }

    const files = new FileTable(database, store);
    const series = store.append();
    for (const [done, source] of sources.entries()) {
      options.onProgress?.({ done, total: sources.length });
      await files.add(source, series);
    }
    series.flush();
    const report = files.settle(options);
    const rows = store.records().reduce((sum, record) => sum + record.rows, 0);
    if (rows >= MAX_ROWS) {
      const problem = `this index would have ${rows} rows, and the limit is ${MAX_ROWS}.`;
      throw new InputError(problem, { file: path, remedy: "Divide the files among several indexes." });
    }
    store.finish(options.precompute ?? precompute);
    const { trees, nodes } = store.treebank();
    return { trees, nodes, ...report };
  });
}

export interface RemoveOptions {
  /** Also removes every file that no longer exists. */
  readonly missing?: boolean;
}

/** Takes the trees of some files, or of all files in some folders, out of an index. The files need not exist. */
export async function removeFiles(
  path: string,
  names: readonly string[],
  { missing = false }: RemoveOptions = {},
): Promise<IndexTotals & { readonly removed: readonly string[] }> {
  openIndex(path).close();
  await checkOutput(path, []);
  return replaceDatabase(path, true, async (database) => {
    const store = new SegmentStore(database, path);
    const removed = new FileTable(database, store).remove(names, missing);
    store.finish(store.settings.precompute);
    const { trees, nodes } = store.treebank();
    return { trees, nodes, removed };
  });
}
