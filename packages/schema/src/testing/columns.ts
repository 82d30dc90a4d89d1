// Reads a column back through `typedValue`, as a query would.
import { createQueryId, SqliteQueryCompiler, sql } from "kysely";
import { quoteIdentifier } from "../quoting.ts";
import { type Column, findNamed, type Table } from "../schema.ts";
import type { Source } from "../source.ts";
import { typedValue } from "../typed-value.ts";

export const sqlOf = (column: Column, source: Pick<Source, "engine">) =>
  new SqliteQueryCompiler().compileQuery(
    typedValue(sql.id(column.name), column, source.engine).toOperationNode(),
    createQueryId(),
  ).sql;

export async function tableOf(source: Source, table: string, ...used: string[]): Promise<Table> {
  const schema = await source.schema(used.map((column) => ({ table, column })));
  return findNamed(schema.tables, table) as Table;
}

/** Infers a column's type from all its values, and returns the column with its converted values in `id` order. */
export async function readBack(source: Source, table: string, name: string) {
  const column = findNamed((await tableOf(source, table, name)).columns, name) as Column;
  const rows = await source.rows(`SELECT ${sqlOf(column, source)} FROM ${quoteIdentifier(table)} ORDER BY id`);
  return { ...column, values: rows.map(([value]) => value) };
}

export type Stored = string | number | null;

/** Statements that add the values to the table `t`, with ids from `first` on. */
export function inserting(values: readonly Stored[], first = 1): string {
  const written = values.map((value) =>
    typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value),
  );
  return `INSERT INTO t VALUES ${written.map((value, at) => `(${first + at}, ${value})`).join(", ")};`;
}

/** Statements that make a table `t` of an id and one other column, such as `price TEXT`. */
export const holding = (declaration: string, values: readonly Stored[]) =>
  `DROP TABLE IF EXISTS t; CREATE TABLE t (id INTEGER PRIMARY KEY, ${declaration}); ${inserting(values)}`;
