// Opens a SQLite file so that nothing can change it, and names the true cause when that fails.
import { accessSync, constants, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@espalier/io";
import { explainFileError, loadSqlite } from "@espalier/io/node";
import type Sqlite from "better-sqlite3";
import { LOCK_WAIT_MS, locked } from "../../engines/limits.ts";

export const LOG_SUFFIX = "-wal";
export const NOT_A_DATABASE = "file is not a database.";
const LARGEST_COPY = 2 ** 29;

export const isSqliteError = (error: unknown): error is InstanceType<Sqlite.SqliteError> =>
  error instanceof Error && error.name === "SqliteError";

/** The messages for faults of the database file, each with a pattern for SQLite's error code. */
const FAULTS: readonly (readonly [RegExp, problem: string, remedy: string])[] = [
  [/NOTADB/, NOT_A_DATABASE, "Name a SQLite database. An encrypted one cannot be read."],
  [/CORRUPT/, "this database is damaged or cut short.", 'Copy it again, or mend it with ".recover" in sqlite3.'],
  [
    /READONLY_ROLLBACK/,
    "a write to this database was cut short, and a reader cannot undo it.",
    "Open it once in a program that may write to it, such as sqlite3.",
  ],
];

/** Converts a SQLite error to an `InputError` if the file caused it, not the query. Otherwise returns undefined. */
export function fileFault(error: unknown, path: string): InputError | undefined {
  if (!isSqliteError(error)) return undefined;
  if (/BUSY|LOCKED/.test(error.code)) return locked(path);
  const fault = FAULTS.find(([code]) => code.test(error.code));
  return fault && new InputError(fault[1], { file: path, remedy: fault[2] });
}

export function openReadOnly(path: string): Sqlite.Database {
  try {
    if (!statSync(path).isFile())
      throw new InputError("this is not a file.", { file: path, remedy: "Name a SQLite database." });
    accessSync(path, constants.R_OK);
    return openAnywhere(realpathSync(path), path);
  } catch (error) {
    if (!isSqliteError(error)) throw explainFileError(error, path);
    const remedy = "Check that sqlite3 can open it.";
    throw fileFault(error, path) ?? new InputError(`${error.message}.`, { file: path, remedy });
  }
}

/**
 * Opens a database even in a read-only folder. To read in WAL mode, SQLite must create two files beside the database.
 * If it cannot, and there is no log to apply, the database is opened in a way that needs neither.
 */
function openAnywhere(realPath: string, file: string): Sqlite.Database {
  try {
    return open(realPath);
  } catch (error) {
    if (!isSqliteError(error) || !/CANTOPEN|READONLY(?!_ROLLBACK)/.test(error.code)) throw error;
    const hasLog = Boolean(statSync(realPath + LOG_SUFFIX, { throwIfNoEntry: false })?.size);
    // URIs are enabled only in query processes. `immutable` is safe there, because they reopen the file when it
    // changes.
    if (!hasLog && process.env.SQLITE_USE_URI === "1") return open(`${pathToFileURL(realPath)}?immutable=1`);
    // Otherwise a copy is opened in memory, with the header's two WAL bytes reset.
    if (!hasLog && statSync(realPath).size <= LARGEST_COPY) return open(readFileSync(realPath).fill(1, 18, 20));
    throw new InputError(`this database is in WAL mode, and its log cannot be used in ${dirname(realPath)}.`, {
      file,
      remedy: `Copy it, with its ${LOG_SUFFIX} file if it has one, to a folder that you may write to.`,
    });
  }
}

function open(name: string | Buffer): Sqlite.Database {
  const Database = loadSqlite<typeof Sqlite>(() => createRequire(import.meta.url)("better-sqlite3"));
  const sqlite = new Database(name, { readonly: true, fileMustExist: true, timeout: LOCK_WAIT_MS });
  try {
    sqlite.prepare("SELECT count(*) FROM sqlite_schema").get();
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}
