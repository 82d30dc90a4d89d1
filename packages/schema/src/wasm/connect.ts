// Wraps a database in SQLite's WebAssembly build as a `Connection`. The caller loads that build and passes it in.
import { InputError } from "@espalier/io";
import type { Database, PreparedStatement, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import { toValue } from "../engines/cells.ts";
import { BoundedRows, limitsOf, type QueryOptions, tookTooLong } from "../engines/limits.ts";
import { readTables, type SqliteDriver } from "../engines/sqlite-tables.ts";
import type { Row } from "../relations/database.ts";
import type { Connection } from "../source.ts";
import { asksForLog, codeOf, openBytes } from "./bytes.ts";

export type { Database as WasmDatabase, Sqlite3Static };

export interface WasmOptions extends Omit<QueryOptions, "processes"> {
  /** The database's name in error messages. */
  readonly name?: string;
}

/** How many SQLite instructions run between checks of the time limit: about a millisecond of work. */
const STEPS_PER_LOOK = 20_000;

/** A query whose result changes after any write, by this connection or another, and after any schema change. */
const VERSION = `SELECT total_changes() || ' ' || schema_version || ' ' || data_version FROM pragma_schema_version, pragma_data_version`;

/**
 * Connects to the bytes of a SQLite file, or to a database that is already open. An open database may go on changing,
 * and `close` leaves it open. Queries run on the caller's thread.
 */
export function connectWasm(
  sqlite3: Sqlite3Static,
  given: Uint8Array | Database,
  options: WasmOptions = {},
): Connection {
  const { capi } = sqlite3;
  const { name = "the database" } = options;
  const limits = limitsOf(options);
  const database = given instanceof Uint8Array ? openBytes(sqlite3, given, name) : given;
  const isWalCopy = given instanceof Uint8Array && asksForLog(given);

  function prepared<Result>(sql: string, use: (statement: PreparedStatement) => Result): Result {
    const statement = database.prepare(sql);
    try {
      return use(statement);
    } finally {
      statement.finalize();
    }
  }

  const driver: SqliteDriver = {
    all: <Row>(sql: string, ...parameters: string[]) =>
      database.selectObjects(sql, parameters.length > 0 ? parameters : undefined) as Row[],
    columns: (sql) =>
      prepared(sql, (statement) =>
        statement.getColumnNames().map((name, at) => ({
          name,
          type: capi.sqlite3_column_decltype(statement, at),
          table: capi.sqlite3_column_table_name(statement, at),
          column: capi.sqlite3_column_origin_name(statement, at),
        })),
      ),
    isSqlError: (error): error is Error => codeOf(error) === capi.SQLITE_ERROR,
  };

  function rowsOf(statement: PreparedStatement, maxRows: number): Row[] {
    if (statement.columnCount === 0 || !capi.sqlite3_stmt_readonly(statement)) throw new Error("it is not a SELECT");
    const answer = new BoundedRows(maxRows);
    while (statement.step()) answer.add(statement.get([]).map(toValue));
    return answer.rows;
  }

  return {
    engine: "sqlite",
    name,
    tables: async () => readTables(driver),
    // A rollback leaves `total_changes` as it was, so the version also says whether a transaction is open.
    version: async () => `${database.selectValue(VERSION)} ${capi.sqlite3_get_autocommit(database)}`,
    async rows(sql, maxRows = limits.maxRows, timeLimitMs = limits.timeLimitMs) {
      const allowedMs = Math.min(timeLimitMs, limits.timeLimitMs);
      const deadline = performance.now() + allowedMs;
      capi.sqlite3_progress_handler(database, STEPS_PER_LOOK, () => Number(performance.now() > deadline), 0);
      try {
        return prepared(sql, (statement) => rowsOf(statement, maxRows));
      } catch (error) {
        if (error instanceof InputError) throw error;
        if (codeOf(error) === capi.SQLITE_INTERRUPT) throw tookTooLong(allowedMs);
        const cause = (error as Error).message.replace(/^.*result code \d+: /, "");
        throw new InputError(`SQLite refused the query: ${cause}.`, { remedy: "Check the query." });
      } finally {
        capi.sqlite3_progress_handler(database, 0, 0, 0);
      }
    },
    notes: () =>
      isWalCopy ? [`${name}: it is in WAL mode, and changes that are still in its -wal file are not seen.`] : [],
    close: async () => void (database === given || database.close()),
  };
}
