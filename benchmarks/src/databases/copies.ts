// Copies a small SQLite database to the other engines, with its types and keys.
import { rmSync } from "node:fs";
import { DuckDBInstance } from "@duckdb/node-api";
import type Sqlite from "better-sqlite3";
import pg from "pg";

/** Parents come first. DuckDB checks a key against earlier statements only, so rows that refer to each other get one each. */
function dump(sqlite: Sqlite.Database): string {
  const values = (sql: string, ...parameters: string[]) =>
    sqlite
      .prepare<string[], string>(sql)
      .pluck()
      .all(...parameters);
  const statements = new Map<string, string[]>();
  function add(table: string): void {
    if (statements.has(table)) return;
    const parents = values('SELECT "table" FROM pragma_foreign_key_list(?)', table);
    for (const parent of parents) if (parent !== table) add(parent);
    const create = values("SELECT sql FROM sqlite_schema WHERE name = ?", table)[0]
      .replace(/[[\]]/g, '"')
      .replaceAll("NVARCHAR", "VARCHAR")
      .replaceAll("DATETIME", "TIMESTAMP");
    const cells = values("SELECT name FROM pragma_table_info(?)", table).map((name) => `quote("${name}")`);
    const rows = values(`SELECT concat_ws(', ', ${cells}) FROM "${table}"`).map((row) => `(${row})`);
    const batches = parents.includes(table) ? rows : [rows.join()];
    statements.set(table, [create, ...batches.map((batch) => `INSERT INTO "${table}" VALUES ${batch}`)]);
  }
  for (const table of values("SELECT name FROM sqlite_schema WHERE type = 'table'")) add(table);
  return [...statements.values()].flat().join(";\n");
}

/** Replaces the file at `path`, and returns the path. */
export async function copyToDuckDb(sqlite: Sqlite.Database, path: string): Promise<string> {
  rmSync(path, { force: true });
  const instance = await DuckDBInstance.create(path);
  const connection = await instance.connect();
  await connection.run(dump(sqlite));
  connection.closeSync();
  instance.closeSync();
  return path;
}

async function runOnPostgres(url: string, sql: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Makes a new database on the server, and drops it after `use`. */
export async function copyToPostgres(sqlite: Sqlite.Database, server: string, use: (url: string) => Promise<void>) {
  const [name, url] = [`espalier_copy_${process.pid}`, new URL(server)];
  url.pathname = name;
  await runOnPostgres(server, `CREATE DATABASE ${name}`);
  try {
    await runOnPostgres(url.href, dump(sqlite));
    await use(url.href);
  } finally {
    await runOnPostgres(server, `DROP DATABASE ${name} WITH (FORCE)`);
  }
}
