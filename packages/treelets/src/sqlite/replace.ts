import { constants, copyFileSync, existsSync, realpathSync, renameSync, rmSync } from "node:fs";
import { InputError } from "@espalier/io";
import { explainFileError } from "@espalier/io/node";
import type BetterSqlite from "better-sqlite3";
import { Database } from "./database.ts";

/**
 * Lets `change` work on a copy of a database, or on a new one, and then renames it into place.
 * So readers never wait or see half a write, and an interruption leaves the old file whole.
 */
export async function replaceDatabase<Result>(
  file: string,
  keepsContents: boolean,
  change: (database: BetterSqlite.Database) => Promise<Result>,
): Promise<Result> {
  const path = existsSync(file) ? realpathSync(file) : file;
  const draft = `${path}.partial`;
  let unlock: (() => void) | undefined;
  let database: BetterSqlite.Database | undefined;
  try {
    unlock = lock(`${path}.lock`, file);
    rmSync(draft, { force: true });
    if (keepsContents && existsSync(path)) copyFileSync(path, draft, constants.COPYFILE_FICLONE);
    database = new Database(draft);
    // The draft is thrown away on any failure, so it needs no journal on disk, and only its last write is flushed.
    database.exec(`
      PRAGMA page_size = 8192; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA auto_vacuum = FULL;
      PRAGMA synchronous = FULL; BEGIN`);
    const result = await change(database);
    database.exec("COMMIT").close();
    renameSync(draft, path);
    return result;
  } catch (error) {
    throw explainWriteError(error, file);
  } finally {
    database?.close();
    // Delete the draft only if this writer holds the lock. Otherwise it belongs to another writer.
    if (unlock) rmSync(draft, { force: true });
    unlock?.();
  }
}

function explainWriteError(error: unknown, file: string): unknown {
  const { code = "" } = error as { code?: string };
  if (code === "SQLITE_FULL") return explainFileError(Object.assign(error as Error, { code: "ENOSPC" }), file);
  if (!/^(SQLITE_(IOERR|CANTOPEN|READONLY)|EFBIG)/.test(code)) return explainFileError(error, file);
  const remedy = "Check the free space, your quota and the permissions, or write somewhere else.";
  return new InputError("the system refused to write this index.", { file, remedy, cause: error });
}

/**
 * Takes the write lock, and returns a function that releases it. It is SQLite's lock on an empty file, which the system
 * frees if the process dies, so a leftover file blocks nobody.
 */
function lock(path: string, file: string): () => void {
  const database = new Database(path, { timeout: 0 });
  try {
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    database.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new InputError("another process is writing this index.", { file, remedy: "Try again when it has finished." });
  }
  return () => {
    database.close();
    rmSync(path, { force: true });
  };
}
