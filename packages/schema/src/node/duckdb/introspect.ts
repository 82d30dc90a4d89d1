// Reads the tables, views and keys that a DuckDB database declares.

import { type ListedTable, linkTables } from "../../engines/link-tables.ts";
import { quoteIdentifier } from "../../quoting.ts";
import type { StoredType } from "../../schema.ts";
import type { Connection, StoredColumn, StoredTable } from "../../source.ts";

/**
 * Lists the tables and views with their keys. DuckDB gives an index's parts as SQL. A part that is an expression
 * matches no column's name, so `linkTables` drops that index.
 */
const TABLES = `
  WITH keys AS (SELECT *, constraint_type AS kind, constraint_column_names AS names FROM duckdb_constraints()),
    indexes AS (SELECT *, TRY_CAST(expressions AS VARCHAR[]) AS parts FROM duckdb_indexes() WHERE is_unique)
  SELECT sql, json_object(
    'schema', schema_name, 'name', table_name, 'isView', is_view, 'isVisible', schema_name = 'main',
    'primaryKey', coalesce((SELECT names FROM keys WHERE table_oid = oid AND kind = 'PRIMARY KEY'), []),
    'uniques', list_concat(
      ARRAY(SELECT names FROM keys WHERE table_oid = oid AND kind = 'UNIQUE' ORDER BY constraint_index),
      ARRAY(SELECT [replace(regexp_replace(part, '^"|"$', '', 'g'), '""', '"') FOR part IN parts]
            FROM indexes WHERE table_oid = oid AND parts IS NOT NULL ORDER BY index_name)),
    'foreignKeys', ARRAY(
      SELECT json_object(
        'columns', names, 'parentColumns', referenced_column_names,
        'parent', referenced_table, 'parentSchema', keys.schema_name)
      FROM keys WHERE table_oid = oid AND kind = 'FOREIGN KEY' ORDER BY constraint_index))
  FROM (
    SELECT schema_name, table_name, table_oid AS oid, false AS is_view, sql FROM duckdb_tables() WHERE NOT internal
    UNION ALL SELECT schema_name, view_name, view_oid, true, '' FROM duckdb_views() WHERE NOT internal)
  ORDER BY schema_name, table_name`;

const STORED_TYPES: readonly (readonly [RegExp, StoredType])[] = [
  [/\]$/, "other"],
  [/^U?(?:TINYINT|SMALLINT|INTEGER|BIGINT|HUGEINT)$/, "integer"],
  [/^(?:FLOAT|DOUBLE|DECIMAL)/, "real"],
  [/^VARCHAR/, "text"],
  [/^DATE$/, "date"],
  [/^TIMESTAMP/, "timestamp"],
  [/^BOOLEAN$/, "boolean"],
  [/^BLOB$/, "blob"],
];

/**
 * Extracts column names and collations from CREATE TABLE, the only place where DuckDB reports them, in a fixed form.
 */
const COLLATED = /(?:\(|, )(?:"((?:[^"]|"")+)"|([^\s"(]+)) VARCHAR[^,]*? COLLATE "?([\w.]+)/g;

export async function readTables(rows: Connection["rows"]): Promise<StoredTable[]> {
  const listed: ListedTable[] = [];
  for (const [sql, json] of (await rows(TABLES, Infinity)) as string[][]) {
    const table: ListedTable = JSON.parse(json);
    const collations = new Map(
      [...sql.matchAll(COLLATED)].map(([, quoted, bare, collation]) => [
        bare ?? quoted.replaceAll('""', '"'),
        collation,
      ]),
    );
    const described = rows(`DESCRIBE ${quoteIdentifier(table.schema)}.${quoteIdentifier(table.name)}`, Infinity);
    // Skip a view that cannot be described: it may use a missing table, or a file, which queries may not read.
    const lines = (await (table.isView ? described.catch(() => []) : described)) as string[][];
    const columns = lines.map(([name, type, isNullable]): StoredColumn => {
      const declared = /^ENUM\(.*\)$/s.test(type) ? "enum" : type;
      const stored = STORED_TYPES.find(([pattern]) => pattern.test(declared))?.[1] ?? "other";
      const collation = collations.get(name);
      return {
        name,
        stored,
        declared,
        isRequired: !table.isView && isNullable === "NO",
        ...(collation && { collation }),
      };
    });
    if (columns.length > 0) listed.push({ ...table, columns });
  }
  return linkTables(listed, { ignoresCase: true });
}
