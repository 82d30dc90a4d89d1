// Finds the table files that a path names, and tells when they have changed.
import { statSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import { explainFileError } from "@espalier/io/node";
import { stemOf } from "./names.ts";
import { MAX_FILE_SIZE, tooLarge } from "./sheet.ts";

export const MAX_TABLES = 500;

const TEXT = /\.(?:csv|tsv)(?:\.gz)?$/i;
/** Matches `.txt`, Excel's extension for tab-separated files. In a folder these are skipped, as likely READMEs. */
const PLAIN_TEXT = /\.txt(?:\.gz)?$/i;
const OTHER_SPREADSHEET = /\.(?:xls|xlsb|ods|numbers)$/i;
/** Excel's lock files, and hidden files such as LibreOffice's locks and macOS's `._orders.csv`. */
const IGNORED = /^(?:~\$|\.)/;

export const isWorkbook = (path: string) => /\.xls[xm]$/i.test(path);
const isReadable = (path: string) => TEXT.test(path) || isWorkbook(path);

/** Whether a location should go to `loadTableFiles`, which either reads it or explains why it cannot. */
export function isTableSource(location: string): boolean {
  if (/^\w+:\/\//.test(location)) return false;
  if (isReadable(location) || PLAIN_TEXT.test(location) || OTHER_SPREADSHEET.test(location)) return true;
  try {
    return statSync(location).isDirectory();
  } catch {
    return false;
  }
}

export function tooManyTables(file: string): InputError {
  return new InputError(`this holds more than ${MAX_TABLES} tables.`, { file, remedy: "Keep those that you need." });
}

export interface Listing {
  /** The paths of the table files, sorted by name. */
  readonly files: readonly string[];
  /** A folder's subfolders and text files, which are not read. */
  readonly skipped: readonly string[];
  /** A string that changes whenever any of the files does. */
  readonly stamp: string;
}

export async function listTableFiles(location: string): Promise<Listing> {
  const statOf = (path: string) => stat(path).catch((error) => Promise.reject(explainFileError(error, path)));
  const isFolder = (await statOf(location)).isDirectory();
  const { files, skipped } = isFolder ? await filesIn(location) : { files: [location], skipped: [] };
  const stamps = files.map(async (file) => {
    const { ino, size, mtimeMs, ctimeMs } = await statOf(file);
    if (OTHER_SPREADSHEET.test(file)) {
      throw new InputError("this kind of spreadsheet cannot be read.", { file, remedy: "Save it as .xlsx or as CSV." });
    }
    if (size > MAX_FILE_SIZE) throw tooLarge(file);
    return [file, ino, size, mtimeMs, ctimeMs];
  });
  return { files, skipped, stamp: JSON.stringify(await Promise.all(stamps)) };
}

async function filesIn(folder: string): Promise<Omit<Listing, "stamp">> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) =>
    Promise.reject(explainFileError(error, folder)),
  );
  const visible = entries.filter(({ name }) => !IGNORED.test(name));
  const names = visible.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  const stems = new Set(names.filter(isReadable).map(stemOf));
  // Include a spreadsheet in an unsupported format, unless it has a readable copy, so that the user gets an error.
  const wanted = names.filter((name) => isReadable(name) || (OTHER_SPREADSHEET.test(name) && !stems.has(stemOf(name))));
  if (wanted.length > MAX_TABLES) throw tooManyTables(folder);
  if (wanted.length === 0) {
    const remedy = "Name a database, or a folder that has such files directly in it.";
    throw new InputError("this folder has no CSV, TSV or .xlsx file.", { file: folder, remedy });
  }
  const skipped = visible.filter((entry) => entry.isDirectory() || PLAIN_TEXT.test(entry.name)).map(({ name }) => name);
  return { files: wanted.sort().map((name) => join(folder, name)), skipped };
}
