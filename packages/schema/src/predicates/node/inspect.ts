import { InputError } from "@espalier/io";
import type Sqlite from "better-sqlite3";
import { isSecret } from "../../naming/secrets.ts";
import { isSqliteError, openReadOnly } from "../../node/sqlite/file.ts";
import type { Schema, Table } from "../schema.ts";
import { declaredKeys, withGuessedKeys } from "./foreign-keys.ts";
import { type Declared, profile } from "./profile.ts";

/** Each column becomes a view, and the time that SQLite takes to open views grows with the square of their number. */
export const MAX_COLUMNS = 5000;

const NUMERIC = /int|real|floa|doub|^num|^dec/i;

const TABLES = `
  SELECT list.name, list.wr FROM sqlite_schema stored JOIN pragma_table_list list USING (name)
  WHERE list.schema = 'main' AND list.type = 'table' AND list.name NOT GLOB 'sqlite_*' ORDER BY stored.rowid`;

/** Reads the tables of a SQLite file, their keys, and what their columns hold. Secrets are left out, unread. */
export function readSchema(path: string, onHidden?: (column: string) => void): Schema {
  const sqlite = openReadOnly(path);
  try {
    const tables = readTables(sqlite, path, onHidden);
    const declared = tables.map((table) => ({ ...table, foreignKeys: declaredKeys(sqlite, table, tables) }));
    return withGuessedKeys(sqlite, declared);
  } catch (error) {
    if (!isSqliteError(error)) throw error;
    throw new InputError(`${error.message}.`, { file: path, remedy: "Check it with PRAGMA integrity_check." });
  } finally {
    sqlite.close();
  }
}

function readTables(sqlite: Sqlite.Database, file: string, onHidden?: (column: string) => void): Table[] {
  const columnsOf = sqlite.prepare<[string], Declared & { pk: number }>("SELECT * FROM pragma_table_xinfo(?, 'main')");
  const listed = sqlite
    .prepare<[], { name: string; wr: number }>(TABLES)
    .all()
    .map((table) => ({ ...table, columns: columnsOf.all(table.name) }));
  const count = listed.flatMap(({ columns }) => columns).length;
  if (count === 0) throw new InputError("this database has no tables.", { file, remedy: "Name one that has." });
  if (count > MAX_COLUMNS) {
    const remedy = "Copy the tables that people ask about to another file.";
    throw new InputError(`this database has ${count} columns, and the limit is ${MAX_COLUMNS}.`, { file, remedy });
  }
  return listed.flatMap(({ name, wr: lacksRowId, columns }) => {
    const key = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
    const secrets = columns.filter((column) =>
      isSecret(name, column.name, NUMERIC.test(column.type) ? "real" : "text"),
    );
    // Without a row ID, only the secret could stand for a row.
    const hidden = lacksRowId && key.some((column) => secrets.includes(column)) ? columns : secrets;
    for (const column of hidden) onHidden?.(`${name}.${column.name}`);
    if (hidden === columns) return [];
    const isFree = (alias: string) => columns.every((column) => column.name.toLowerCase() !== alias);
    return {
      name,
      columns: profile(
        sqlite,
        name,
        columns.filter((column) => !hidden.includes(column)),
      ),
      primaryKey: key.map((column) => column.name),
      rowId: lacksRowId ? undefined : ["rowid", "_rowid_", "oid"].find(isFree),
      foreignKeys: [],
    };
  });
}
