// Opens a DuckDB file, or Parquet files, as a `Connection`. Queries run one at a time, since each uses every core.

import type { DuckDBConnection, DuckDBInstance } from "@duckdb/node-api";
import { InputError } from "@espalier/io";
import pLimit from "p-limit";
import { BoundedRows, type Limits, outOfMemory, tookTooLong } from "../../engines/limits.ts";
import { quoteText } from "../../quoting.ts";
import type { Row } from "../../relations/database.ts";
import type { Connection } from "../../source.ts";
import { versionOf } from "../file-version.ts";
import { readTables } from "./introspect.ts";
import { databaseFile, firstLine, parquetFiles } from "./open.ts";
import { fromDuckdb } from "./values.ts";

/** An idle database is closed after this long, since no other program can write to a DuckDB file while it is open. */
const IDLE_MS = 2000;
/**
 * How often an overdue query is interrupted. Once is not enough: DuckDB ignores an interrupt before the query starts.
 */
const WATCH_MS = 25;

export async function connectDuckdb(
  location: string,
  format: "duckdb" | "parquet",
  limits: Limits,
): Promise<Connection> {
  const store = format === "duckdb" ? databaseFile(location) : parquetFiles(location);
  const version = async () => versionOf(store.stamps());
  let open: { readonly instance: DuckDBInstance; readonly version: string } | undefined;
  const inTurn = pLimit(1);
  let idle: NodeJS.Timeout | undefined;
  let isClosed = false;

  function release() {
    clearTimeout(idle);
    open?.instance.closeSync();
    open = undefined;
  }

  async function run(sql: string, maxRows: number, timeLimitMs: number): Promise<Row[]> {
    if (isClosed) throw new Error("The connection is closed.");
    clearTimeout(idle);
    const now = await version();
    if (open?.version !== now) release();
    open ??= { instance: await store.open(), version: now };
    const session = await open.instance.connect();
    const deadline = performance.now() + timeLimitMs;
    const watch = setInterval(() => (isClosed || performance.now() > deadline) && session.interrupt(), WATCH_MS);
    try {
      return await select(session, sql, maxRows);
    } catch (error) {
      if (error instanceof InputError) throw error;
      const problem = firstLine(error);
      if (/^INTERRUPT/i.test(problem)) throw tookTooLong(timeLimitMs);
      if (/^Out of Memory/.test(problem)) throw outOfMemory();
      // After a fatal error the instance refuses every query, so clear its version to make the next query reopen it.
      if (/^(?:FATAL|INTERNAL)/.test(problem)) open = { ...open, version: "" };
      throw new InputError(`DuckDB refused the query: ${problem}.`, { remedy: "Check the query." });
    } finally {
      clearInterval(watch);
      session.closeSync();
      idle = setTimeout(release, IDLE_MS).unref();
    }
  }

  const queue = (sql: string, maxRows: number, timeLimitMs: number) => inTurn(run, sql, maxRows, timeLimitMs);

  await queue("SELECT 1", 1, Infinity);
  return {
    engine: "duckdb",
    name: location,
    async tables() {
      const tables = await readTables((sql) => queue(sql, Infinity, Infinity));
      return format === "parquet" ? tables.map((table) => ({ ...table, isView: false })) : tables;
    },
    rows: (sql, maxRows = limits.maxRows, shorterMs = Infinity) =>
      queue(sql, maxRows, Math.min(shorterMs, limits.timeLimitMs)),
    version,
    close() {
      isClosed = true;
      return inTurn(release);
    },
  };
}

/**
 * Runs SQL through DuckDB's `query` function, which accepts only a single SELECT. The result is not streamed, because a
 * stream may mistake an error for the end of the rows.
 */
export async function select(session: DuckDBConnection, sql: string, maxRows: number): Promise<Row[]> {
  const limit = maxRows < Number.MAX_SAFE_INTEGER ? `LIMIT ${Math.floor(maxRows) + 1}` : "";
  const result = await session.run(`FROM query(${quoteText(sql)}) ${limit}`);
  const types = result.columnTypes();
  const answer = new BoundedRows(maxRows);
  for await (const rows of result.yieldRows()) {
    for (const row of rows) answer.add(row.map((cell, column) => fromDuckdb(cell, types[column].typeId)));
  }
  return answer.rows;
}
