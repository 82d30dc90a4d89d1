// Reads the tables, views and keys that a SQLite database declares.
import { quoteIdentifier } from "../quoting.ts";
import type { StoredType } from "../schema.ts";
import type { StoredColumn, StoredTable } from "../source.ts";
import { type ListedTable, linkTables } from "./link-tables.ts";

export interface ResultColumn {
  readonly name: string;
  /** The column's declared type, and the table and column that it comes from. All three are null for an expression. */
  readonly type: string | null;
  readonly table: string | null;
  readonly column: string | null;
}

/** The operations that `readTables` needs from a SQLite driver. */
export interface SqliteDriver {
  all<Row>(sql: string, ...parameters: string[]): Row[];
  columns(sql: string): ResultColumn[];
  /** Whether an error was caused by the SQL statement, rather than by the database file. */
  isSqlError(error: unknown): error is Error;
}

/**
 * Lists the tables and views. Leaves out shadow tables, which store a full-text or spatial index, and any table that a
 * view of the views file overrides.
 */
const TABLES = `
  SELECT list.name, list.type, list.schema, own.rowid FROM sqlite_schema own JOIN pragma_table_list list ON list.name = own.name
  WHERE list.schema = 'main' AND list.type != 'shadow' AND own.type IN ('table', 'view') AND own.name NOT GLOB 'sqlite_*'
    AND own.name COLLATE NOCASE NOT IN (SELECT name FROM temp.sqlite_schema)
  UNION ALL SELECT name, type, 'temp', rowid FROM temp.sqlite_schema ORDER BY 3, 4`;

/** Lists a table's unique indexes. An index on an expression, which has a part with no name, is left out. */
const UNIQUES = `
  SELECT list.origin, json_group_array(part.name ORDER BY part.seqno) AS columns
  FROM pragma_index_list(?, 'main') list, pragma_index_info(list.name, 'main') part
  WHERE list."unique" AND NOT list.partial GROUP BY list.seq HAVING count(part.name) = count(*) ORDER BY list.seq DESC`;

const REFERENCES = `
  SELECT json_object(
    'columns', json_group_array("from" ORDER BY seq), 'parentSchema', 'main', 'parent', "table",
    'parentColumns', json_group_array("to" ORDER BY seq) FILTER (WHERE "to" IS NOT NULL)) AS key
  FROM pragma_foreign_key_list(?, 'main') GROUP BY id ORDER BY id DESC`;

/** Maps declared types to stored types by SQLite's affinity rules, in order. Dates and booleans match no rule. */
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
      // Skip a view or table that depends on a missing table, or on an extension that is not loaded here.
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
  // A view has no keys. Look up an empty name, so as not to get the keys of a table that the view overrides.
  const stored = isView ? "" : name;
  const indexes = sqlite.all<{ origin: string; columns: string }>(UNIQUES, stored);
  // A primary key that has no index is an alias of the rowid, which is never NULL.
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
 * Detects a column's collation, which no pragma reports. A UNION uses the collation of its first branch, so the number
 * of test values that remain distinct identifies it.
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
