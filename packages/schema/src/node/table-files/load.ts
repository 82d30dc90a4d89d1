// Writes the tables of some files into a new SQLite database.
import { createRequire } from "node:module";
import { formatPlace, InputError } from "@espalier/io";
import { loadSqlite, readChunks, readRows } from "@espalier/io/node";
import type Sqlite from "better-sqlite3";
import { quoteIdentifier } from "../../quoting.ts";
import { Body, type RowSink } from "./body.ts";
import { isWorkbook, MAX_TABLES, tooManyTables } from "./files.ts";
import { findHeader, OPENING_ROWS } from "./header.ts";
import { tableNames } from "./names.ts";
import { type Batch, MAX_FILE_SIZE, type Merge, placeOf, type Row, type Sheet, tooLarge } from "./sheet.ts";
import { Staging } from "./staging.ts";

export interface TableFileOptions {
  /** The encoding of text files that have no byte-order mark. UTF-8 by default. */
  readonly encoding?: string;
  /** The folder that holds the files' working copy. The system's temporary one by default. */
  readonly scratch?: string;
}

/**
 * Loads table files into a new database, and returns notes on what was left out. Both `paths` must be empty or missing.
 */
export async function writeDatabase(
  location: string,
  files: readonly string[],
  paths: { readonly database: string; readonly staging: string },
  options: TableFileOptions,
): Promise<string[]> {
  const Database = loadSqlite<typeof Sqlite>(() => createRequire(import.meta.url)("better-sqlite3"));
  const sqlite = new Database(paths.database);
  try {
    sqlite.prepare("ATTACH ? AS staging").run(paths.staging);
    // Skip syncing to disk: a failed load is discarded whole, so it needs no crash safety.
    sqlite.exec("PRAGMA main.synchronous = OFF; PRAGMA staging.synchronous = OFF; BEGIN");
    const notes: string[] = [];
    const stored: Sheet[] = [];
    // Temporary names start with a slash, so they cannot clash with a name that is taken from a file.
    const draftName = (at: number) => `/${at}`;
    for (const file of files) {
      for await (const sheet of sheetsOf(file, options)) {
        if (sheet.isHidden) notes.push(`${placeOf(sheet)}: left out a hidden sheet.`);
        else if (await storeSheet(sqlite, sheet, draftName(stored.length), notes)) stored.push(sheet);
        else notes.push(`${placeOf(sheet)}: left out, since it is empty.`);
        if (stored.length > MAX_TABLES) throw tooManyTables(location);
      }
    }
    if (stored.length === 0) {
      throw new InputError("this holds no table.", { file: location, remedy: "Start with a row of column names." });
    }
    for (const [at, name] of tableNames(stored).entries()) {
      sqlite.exec(`ALTER TABLE main.${quoteIdentifier(draftName(at))} RENAME TO ${quoteIdentifier(name)}`);
    }
    sqlite.exec("COMMIT");
    return notes;
  } finally {
    sqlite.close();
  }
}

async function* sheetsOf(file: string, options: TableFileOptions): AsyncGenerator<Sheet> {
  if (isWorkbook(file)) yield* (await import("./xlsx/workbook.ts")).readWorkbook(file);
  else yield { file, batches: textBatches(file, options) };
}

async function* textBatches(file: string, { encoding }: TableFileOptions): AsyncGenerator<Batch> {
  if (/\.gz$/i.test(file)) {
    // Check the unpacked size first, since unpacking is far quicker than loading.
    let length = 0;
    for await (const chunk of readChunks(file, { encoding })) {
      length += chunk.length;
      if (length > MAX_FILE_SIZE) throw tooLarge(file);
    }
  }
  yield* readRows(file, { encoding });
}

/** Stores a sheet as a table. Returns false, and stores nothing, if the sheet is empty. */
async function storeSheet(sqlite: Sqlite.Database, sheet: Sheet, table: string, notes: string[]): Promise<boolean> {
  const file = placeOf(sheet);
  const noted = new Map<string, { line: number; count: number }>();
  const note: RowSink["note"] = ({ line }, what) => {
    const first = noted.get(what) ?? { line, count: 0 };
    noted.set(what, { ...first, count: first.count + 1 });
  };

  const opening: Row[] = [];
  let separator: string | undefined;
  let started: { staging: Staging; body: Body } | undefined;
  const start = () => {
    const isText = separator !== undefined;
    const at = findHeader(opening, isText);
    for (const row of opening.slice(0, at)) note(row, "left out a note above the header");
    const [staging, rows] = [new Staging(sqlite, opening[at]), opening.slice(at + 1)];
    const body = new Body(opening[at], rows, isText, { keep: (row) => staging.add(row), note });
    for (const row of rows) body.add(row);
    return { staging, body };
  };

  try {
    const merges: Merge[] = [];
    for await (const batch of sheet.batches) {
      separator = batch.separator;
      merges.push(...(batch.merges ?? []));
      for (const row of batch.rows) {
        if (!row.cells.some(Boolean)) continue;
        if (started) started.body.add(row);
        else if (opening.push(row) === OPENING_ROWS) started = start();
      }
    }
    if (opening.length === 0) return false;
    const { staging, body } = started ?? start();
    body.end();
    for (const merge of merges) staging.fillDown(merge);
    staging.store(table, separator);
  } catch (error) {
    // Leave the row's text out of the error, since one of its cells may be a secret.
    const isInRow = error instanceof InputError && error.details.line !== undefined;
    throw isInRow ? error.at({ file, excerpt: undefined }) : error;
  }
  for (const [what, { line, count }] of noted) {
    notes.push(`${formatPlace({ file, line })}: ${what}${count > 1 ? `, and ${count - 1} more` : ""}.`);
  }
  return true;
}
