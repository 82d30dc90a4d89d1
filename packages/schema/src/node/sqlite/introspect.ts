// Reads the tables, views and keys that a SQLite database declares.
import type Sqlite from "better-sqlite3";
import { quoteIdentifier } from "../../relations/catalog.ts";
import type { StoredType } from "../../schema.ts";
import type { StoredColumn, StoredTable } from "../../source.ts";
import { type ListedTable, linkTables } from "../link-tables.ts";
import { isSqliteError } from "./file.ts";

/** A shadow table holds the insides of a full-text or spatial index. A view of a views file hides a table of its name. */
const TABLES = `
  SELECT list.name, list.type, list.schema, own.rowid FROM sqlite_schema own JOIN pragma_table_list list ON list.name = own.name
  WHERE list.schema = 'main' AND list.type != 'shadow' AND own.type IN ('table', 'view') AND own.name NOT GLOB 'sqlite_*'
    AND own.name COLLATE NOCASE NOT IN (SELECT name FROM temp.sqlite_schema)
  UNION ALL SELECT name, type, 'temp', rowid FROM temp.sqlite_schema ORDER BY 3, 4`;

/** A part of an index that is an expression has no name. */
const UNIQUES = `
  SELECT list.origin, json_group_array(part.name ORDER BY part.seqno) AS columns
  FROM pragma_index_list(?, 'main') list, pragma_index_info(list.name, 'main') part
  WHERE list."unique" AND NOT list.partial GROUP BY list.seq HAVING count(part.name) = count(*) ORDER BY list.seq DESC`;

const REFERENCES = `
  SELECT json_object(
    'columns', json_group_array("from" ORDER BY seq), 'parentSchema', 'main', 'parent', "table",
    'parentColumns', json_group_array("to" ORDER BY seq) FILTER (WHERE "to" IS NOT NULL))
  FROM pragma_foreign_key_list(?, 'main') GROUP BY id ORDER BY id DESC`;

/** SQLite's rules of affinity, in its order. It has no dates or booleans, so such a column is of no known type. */
const AFFINITIES: readonly (readonly [RegExp, StoredType])[] = [
  [/INT/i, "integer"],
  [/CHAR|CLOB|TEXT/i, "text"],
  [/BLOB/i, "blob"],
  [/REAL|FLOA|DOUB|^NUM|^DEC/i, "real"],
];

export function readTables(sqlite: Sqlite.Database): StoredTable[] {
  const listed = sqlite.prepare<[], { name: string; type: string; schema: string }>(TABLES).all();
  const tables = listed.flatMap(({ name, type, schema }) => {
    try {
      return readTable(sqlite, schema, name, type === "view");
    } catch (error) {
      // It uses a table that is gone, or an extension that only its own application has.
      if (isSqliteError(error) && error.code.startsWith("SQLITE_ERROR")) return [];
      throw error;
    }
  });
  return linkTables(tables, { ignoresCase: true });
}

function readTable(sqlite: Sqlite.Database, schema: string, name: string, isView: boolean): ListedTable {
  const selected = sqlite.prepare(`SELECT * FROM ${schema}.${quoteIdentifier(name)}`).columns();
  const names = (condition: string) =>
    sqlite
      .prepare<[string], string>(`SELECT name FROM pragma_table_xinfo(?, '${schema}') ${condition}`)
      .pluck()
      .all(name);
  const primaryKey = names("WHERE pk ORDER BY pk");
  // The keys of a table are not those of a view that hides it.
  const stored = isView ? "" : name;
  const indexes = sqlite.prepare<[string], { origin: string; columns: string }>(UNIQUES).all(stored);
  // A primary key that needs no index of its own is the row's number, which is never NULL.
  const rowNumber = indexes.some(({ origin }) => origin === "pk") ? [] : primaryKey;
  const required = new Set([...names('WHERE "notnull"'), ...rowNumber]);
  const columns = selected.map(({ name, type, table, column }): StoredColumn => {
    const declared = type ?? "";
    const stored = AFFINITIES.find(([pattern]) => pattern.test(declared))?.[1] ?? "other";
    const collation = table === null || column === null ? undefined : collationOf(sqlite, table, column);
    return { name, stored, declared, isRequired: required.has(name), ...(collation && { collation }) };
  });
  const uniques = indexes.map(({ columns }) => JSON.parse(columns));
  const references = sqlite.prepare<[string], string>(REFERENCES).pluck().all(stored);
  const foreignKeys = references.map((key) => JSON.parse(key));
  return { schema: "main", name, isVisible: true, isView, columns, primaryKey, uniques, foreignKeys };
}

/** No pragma gives a column's collation. But a union compares as its first column does, so it is told by what it merges. */
function collationOf(sqlite: Sqlite.Database, table: string, column: string): string | undefined {
  const none = `SELECT ${quoteIdentifier(column)} FROM main.${quoteIdentifier(table)} WHERE 0`;
  try {
    const probe = `SELECT count(*) FROM (${none} UNION VALUES ('a'), ('A'), ('a '), ('a  '))`;
    return { 2: "RTRIM", 3: "NOCASE" }[sqlite.prepare(probe).pluck().get() as number];
  } catch (error) {
    if (!isSqliteError(error) || !error.code.startsWith("SQLITE_ERROR")) throw error;
    return /no such collation sequence: (.*)/.exec(error.message)?.[1];
  }
}
