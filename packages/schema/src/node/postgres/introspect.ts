// Reads the tables, views and keys of a PostgreSQL database, as far as the role may select from them.

import { type ListedTable, linkTables } from "../../engines/link-tables.ts";
import type { StoredType } from "../../schema.ts";
import type { Connection, StoredColumn, StoredTable } from "../../source.ts";

const namesOf = (table: string, numbers: string) => `
  ARRAY(SELECT attname FROM unnest(${numbers}) WITH ORDINALITY part (number, place)
        JOIN pg_attribute ON attrelid = ${table} AND attnum = number ORDER BY place)`;

/** Lists the readable columns of table `t`. A domain type is resolved to its base type. */
const COLUMNS = `
  SELECT json_strip_nulls(json_build_object(
    'name', attname, 'isRequired', attnotnull,
    'collation', (SELECT collname FROM pg_collation WHERE oid = attcollation AND collname <> 'default'),
    'declared', (
      WITH RECURSIVE chain (type, modifier) AS (
        SELECT atttypid, atttypmod UNION ALL
        SELECT typbasetype, typtypmod FROM chain JOIN pg_type ON oid = type AND typtype = 'd')
      SELECT CASE typtype WHEN 'e' THEN 'enum' ELSE format_type(type, modifier) END
      FROM chain JOIN pg_type ON oid = type AND typtype <> 'd')))
  FROM pg_attribute
  WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped AND has_column_privilege(t.oid, attnum, 'SELECT')
  ORDER BY attnum`;

/** Lists the key columns of each unique index on table `t`. INCLUDE columns come last in `indkey`, and are cut off. */
const INDEXES = `
  SELECT to_json(${namesOf("indrelid", "(indkey::int2[])[0:indnkeyatts - 1]")}) FROM pg_index
  WHERE indrelid = t.oid AND indisunique AND indisvalid AND indpred IS NULL AND indexprs IS NULL`;

const FOREIGN_KEYS = `
  SELECT json_build_object(
    'columns', ${namesOf("conrelid", "conkey")}, 'parentColumns', ${namesOf("confrelid", "confkey")},
    'parent', parent.relname, 'parentSchema', (SELECT nspname FROM pg_namespace WHERE oid = parent.relnamespace))
  FROM pg_constraint own JOIN pg_class parent ON parent.oid = confrelid
  WHERE conrelid = t.oid AND contype = 'f' ORDER BY own.oid`;

/** Lists the readable tables and views, except partitions, whose rows their parent has, and extensions' own tables. */
const TABLES = `
  SELECT json_build_object(
    'schema', nspname, 'name', relname, 'isVisible', pg_table_is_visible(t.oid), 'isView', relkind IN ('v', 'm'),
    'columns', ARRAY(${COLUMNS}), 'primaryKey', coalesce((${INDEXES} AND indisprimary), '[]'),
    'uniques', ARRAY(${INDEXES} ORDER BY indexrelid), 'foreignKeys', ARRAY(${FOREIGN_KEYS}))
  FROM pg_class t JOIN pg_namespace n ON n.oid = relnamespace
  WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT relispartition AND relispopulated
    AND nspname !~ '^pg_' AND nspname <> 'information_schema'
    AND has_schema_privilege(n.oid, 'USAGE') AND has_any_column_privilege(t.oid, 'SELECT')
    AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = t.oid AND deptype = 'e')
  ORDER BY t.oid`;

/**
 * Maps PostgreSQL types to stored types. Enums, UUIDs and JSON are `other`, since text functions need a cast for them.
 */
const STORED_TYPES: readonly (readonly [RegExp, StoredType])[] = [
  [/\[\]$/, "other"],
  [/^(?:smallint|integer|bigint)$/, "integer"],
  [/^(?:real|double precision|numeric)\b/, "real"],
  [/^(?:text|character|bpchar|name)\b|\bcitext$/, "text"],
  [/^date$/, "date"],
  [/^timestamp\b/, "timestamp"],
  [/^boolean$/, "boolean"],
  [/^bytea$/, "blob"],
];

export async function readTables(rows: Connection["rows"]): Promise<StoredTable[]> {
  const typed = (column: StoredColumn): StoredColumn => ({
    ...column,
    stored: STORED_TYPES.find(([pattern]) => pattern.test(column.declared))?.[1] ?? "other",
  });
  const listed = (await rows(TABLES, Infinity)).map(([json]): ListedTable => JSON.parse(json as string));
  const tables = listed.map((table) => ({ ...table, columns: table.columns.map(typed) }));
  return linkTables(
    tables.filter(({ columns }) => columns.length > 0),
    { ignoresCase: false },
  );
}
