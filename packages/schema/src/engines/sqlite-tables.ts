// Reads the tables, views and keys that a SQLite database declares.
import { quoteIdentifier } from "../quoting.ts";
import type { StoredType } from "../schema.ts";
import type { StoredColumn, StoredTable } from "../source.ts";
import { type ListedTable, linkTables } from "./link-tables.ts";

export interface ResultColumn {
  readonly name: string;
  /** Its declared type, and the table and column that it comes from. An expression has none of them. */
  readonly type: string | null;
  readonly table: string | null;
  readonly column: string | null;
}

/** What is needed of a SQLite driver. */
export interface SqliteDriver {
  all<Row>(sql: string, ...parameters: string[]): Row[];
  columns(sql: string): ResultColumn[];
  /** Whether SQLite found fault with the statement, and not with the file. */
  isSqlError(error: unknown): error is Error;
}

/**
 * Leaves out shadow tables, which store a full-text or spatial index, and any table that a view of the views file
 * overrides.
 */
const TABLES = `
  SELECT list.name, list.type, list.schema, own.rowid FROM sqlite_schema own JOIN pragma_table_list list ON list.name = own.name
  WHERE list.schema = 'main' AND list.type != 'shadow' AND own.type IN ('table', 'view') AND own.name NOT GLOB 'sqlite_*'
    AND own.name COLLATE NOCASE NOT IN (SELECT name FROM temp.sqlite_schema)
  UNION ALL SELECT name, type, 'temp', rowid FROM temp.sqlite_schema ORDER BY 3, 4`;

/** The unique indexes. One over an expression has a part with no name, and is left out. */
const UNIQUES = `
  SELECT list.origin, json_group_array(part.name ORDER BY part.seqno) AS columns
  FROM pragma_index_list(?, 'main') list, pragma_index_info(list.name, 'main') part
  WHERE list."unique" AND NOT list.partial GROUP BY list.seq HAVING count(part.name) = count(*) ORDER BY list.seq DESC`;

const REFERENCES = `
  SELECT json_object(
    'columns', json_group_array("from" ORDER BY seq), 'parentSchema', 'main', 'parent', "table",
    'parentColumns', json_group_array("to" ORDER BY seq) FILTER (WHERE "to" IS NOT NULL)) AS key
  FROM pragma_foreign_key_list(?, 'main') GROUP BY id ORDER BY id DESC`;

/** SQLite's rules of affinity, in its order. It has no dates or booleans, so such a column is of no known type. */
const AFFINITIES: readonly (readonly [RegExp, StoredType])[] = [
  [/INT/i, "integer"],
  [/CHAR|CLOB|TEXT/i, "text"],
  [/BLOB/i, "blob"],
  [/REAL|FLOA|DOUB|^NUM|^DEC/i, "real"],
];

export function readTables(sqlite: SqliteDriver): StoredTable[] {
  const listed = sqlite.all<{ name: string; type: string; schema: string }>(TABLES);
  const tables = listed.flatMap(({ name, type, schema }) => {
    try {
      return readTable(sqlite, schema, name, type === "view");
    } catch (error) {
      // It uses a table that is gone, or an extension that only its own application has.
      if (sqlite.isSqlError(error)) return [];
      throw error;
    }
  });
  return linkTables(tables, { ignoresCase: true });
}

function readTable(sqlite: SqliteDriver, schema: string, name: string, isView: boolean): ListedTable {
  const selected = sqlite.columns(`SELECT * FROM ${schema}.${quoteIdentifier(name)}`);
  const names = (condition: string) =>
    sqlite
      .all<{ name: string }>(`SELECT name FROM pragma_table_xinfo(?, '${schema}') ${condition}`, name)
      .map((column) => column.name);
  const primaryKey = names("WHERE pk ORDER BY pk");
  // A view has no keys, even if it overrides a table of the same name that has.
  const stored = isView ? "" : name;
  const indexes = sqlite.all<{ origin: string; columns: string }>(UNIQUES, stored);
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
  const foreignKeys = sqlite.all<{ key: string }>(REFERENCES, stored).map(({ key }) => JSON.parse(key));
  return { schema: "main", name, isVisible: true, isView, columns, primaryKey, uniques, foreignKeys };
}

/**
 * No pragma gives a column's collation. A UNION uses that of its first branch, so the number of test values that it
 * keeps apart shows which it is.
 */
function collationOf(sqlite: SqliteDriver, table: string, column: string): string | undefined {
  const none = `SELECT ${quoteIdentifier(column)} FROM main.${quoteIdentifier(table)} WHERE 0`;
  try {
    const probe = `SELECT count(*) AS kept FROM (${none} UNION VALUES ('a'), ('A'), ('a '), ('a  '))`;
    return { 2: "RTRIM", 3: "NOCASE" }[sqlite.all<{ kept: number }>(probe)[0].kept];
  } catch (error) {
    if (!sqlite.isSqlError(error)) throw error;
    return /no such collation sequence: (.*)/.exec(error.message)?.[1];
  }
}
