// Loads CSV, TSV and Excel files, or a folder of them, into a temporary SQLite database that is rebuilt on changes.

import { rmSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { InputError } from "@espalier/io";
import { explainFileError } from "@espalier/io/node";
import pLimit from "p-limit";
import { listTableFiles } from "./files.ts";
import { type TableFileOptions, writeDatabase } from "./load.ts";

export interface TableFiles {
  /** The SQLite file. */
  readonly path: string;
  /** What the latest load left out, with file and line: titles, totals, and empty or hidden sheets. */
  readonly notes: readonly string[];
  /** Rebuilds the SQLite file atomically if the table files have changed. On failure, the earlier file stays. */
  refresh(): Promise<void>;
  /** Removes the SQLite file. This also happens when the process exits. */
  dispose(): Promise<void>;
}

export async function loadTableFiles(location: string, options: TableFileOptions = {}): Promise<TableFiles> {
  const { onExit } = await import("signal-exit");
  // Keep SIGXFSZ ignored, so that a write past the file size limit just fails. signal-exit would make it fatal.
  if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => {});
  const { scratch } = options;
  const explain = (cause: unknown) => explainScratchError(cause, scratch);
  if (scratch !== undefined) await mkdir(scratch, { recursive: true }).catch(explain);
  const folder = await mkdtemp(resolve(scratch ?? tmpdir(), "espalier-tables-")).catch(explain);
  const remove = () => rmSync(folder, { recursive: true, force: true });
  const forgetExit = onExit(remove);
  const path = join(folder, "tables.sqlite");
  const drafts = { database: join(folder, "draft.sqlite"), staging: join(folder, "staging.sqlite") };
  let loaded = { stamp: "", notes: [] as string[] };
  let isDisposed = false;

  async function reload(): Promise<void> {
    if (isDisposed) return;
    const { files, skipped, stamp } = await listTableFiles(location);
    if (stamp === loaded.stamp) return;
    try {
      for (const draft of Object.values(drafts)) await writeFile(draft, "", { mode: 0o600 });
      const notes = await writeDatabase(location, files, drafts, options);
      await rename(drafts.database, path);
      if (skipped.length > 0) notes.push(`${location}: left out ${skipped.join(", ")}. Name one itself to read it.`);
      loaded = { stamp, notes };
    } catch (error) {
      explain(error);
    } finally {
      for (const draft of Object.values(drafts)) await rm(draft, { force: true });
    }
  }

  const inTurn = pLimit(1);
  const tables: TableFiles = {
    path,
    get notes() {
      return loaded.notes;
    },
    refresh: () => inTurn(reload),
    dispose: () =>
      inTurn(() => {
        isDisposed = true;
        remove();
        forgetExit();
      }),
  };
  await tables.refresh().catch((error) => tables.dispose().then(() => Promise.reject(error)));
  return tables;
}

function explainScratchError(cause: unknown, scratch?: string): never {
  if (cause instanceof InputError) throw cause;
  const isDiskFault = /^SQLITE_(?:FULL|IOERR)/.test((cause as { code?: string }).code ?? "");
  const file = scratch ?? tmpdir();
  const explained = explainFileError(cause, file);
  if (!isDiskFault && !(explained instanceof InputError)) throw cause;
  const reason = explained instanceof InputError ? explained.problem : "the disk is full or failing.";
  const remedy = `${scratch ? "Use" : "Set TMPDIR to"} a folder that you can write, with room for three times the files' size.`;
  throw new InputError(`the tables cannot be copied here: ${reason}`, { file, remedy, cause });
}
