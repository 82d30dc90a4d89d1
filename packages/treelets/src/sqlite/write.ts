import { existsSync, statSync } from "node:fs";
import { InputError } from "@espalier/io";
import { checkOutput, displayName } from "@espalier/io/node";
import type { TreeSource } from "../node/sources.ts";
import { KIND_NAMES } from "../store/kinds.ts";
import { type Copy, FileTable } from "./file-table.ts";
import { SCHEMA } from "./format.ts";
import { openIndex } from "./open.ts";
import { replaceDatabase } from "./replace.ts";
import { SegmentStore } from "./segment-store.ts";

/** Rows are numbered in 32 bits, with a sign. */
const MAX_ROWS = 2 ** 31;

export interface WriteOptions {
  /** Starts afresh, where the default is to add to an index that is there. */
  readonly replace?: boolean;
  /** Indexes a file even if another has the very same trees. */
  readonly keepCopies?: boolean;
  /** How many of the commonest treelets to precompute. The index remembers it. */
  readonly precompute?: number;
  /** Called before each file. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

export interface WriteResult {
  /** The totals of the whole index. */
  readonly trees: number;
  readonly nodes: number;
  /** The files that had no trees, as a failed export leaves them. */
  readonly empty: readonly string[];
  readonly copies: readonly Copy[];
}

/** Adds files to an index, or creates it. A file that is already in it takes the place of its earlier self. */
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
  // Even `replace` overwrites nothing but an index.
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
    const copies = options.keepCopies ? [] : await files.dropCopies();
    store.remove(files.dropped);
    const total = (key: "trees" | "nodes" | "rows") => store.records().reduce((sum, record) => sum + record[key], 0);
    if (total("rows") >= MAX_ROWS) {
      const problem = `this index would have ${total("rows")} rows, and the limit is ${MAX_ROWS}.`;
      throw new InputError(problem, { file: path, remedy: "Divide the files among several indexes." });
    }
    store.finish(options.precompute ?? precompute);

    return { trees: total("trees"), nodes: total("nodes"), empty: files.empty, copies };
  });
}
