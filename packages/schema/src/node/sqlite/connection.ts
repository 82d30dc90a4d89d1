// A SQLite database that is open in this process.
import { InputError } from "@espalier/io";
import type Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { toValue } from "../../engines/cells.ts";
import { BoundedRows } from "../../engines/limits.ts";
import { readTables } from "../../engines/sqlite-tables.ts";
import { quoteIdentifier } from "../../quoting.ts";
import type { Relation } from "../../relations/catalog.ts";
import type { Query, Row } from "../../relations/database.ts";
import { splitStatements, type ViewStatement } from "../../relations/statements.ts";
import type { StoredTable } from "../../source.ts";
import { fileFault, isSqliteError, openReadOnly } from "./file.ts";

export interface SqliteFile {
  readonly path: string;
  readonly views?: { readonly text: string; readonly file?: string };
}

const CACHED_CHARACTERS = 200_000;

const STORED = "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'";

/** A step of a query plan that reads a whole table. */
const READS_ALL = /^SCAN|AUTOMATIC/;

/** A read-only database with a user's views on top. Its calls block, and nothing can interrupt them. */
export class SqliteConnection {
  readonly isInWalMode: boolean;
  readonly #path: string;
  /** One function for each view, which reads its columns. This is lazy because the file is reopened on every change. */
  readonly #views: (() => Relation)[];
  readonly #sqlite: Sqlite.Database;
  /** Caches prepared statements by SQL. Constants are bound as parameters, so similar questions share a statement. */
  readonly #statements = new LRUCache<string, Sqlite.Statement>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => {
      const statement = this.#sqlite.prepare(sql);
      if (!statement.reader) throw new Error("it is not a SELECT");
      return statement.raw().safeIntegers();
    },
  });

  constructor({ path, views }: SqliteFile) {
    this.#path = path;
    this.#sqlite = openReadOnly(path);
    try {
      this.isInWalMode = this.#sqlite.pragma("journal_mode", { simple: true }) === "wal";
      this.#views = this.#createViews(splitStatements(views?.text ?? ""), views?.file);
    } catch (error) {
      this.close();
      throw error;
    }
    this.#sqlite.pragma("query_only = true");
  }

  get relations(): Relation[] {
    const stored = (this.#column(STORED) as string[]).flatMap((name) => {
      try {
        return [this.#describe(name)];
      } catch (error) {
        if (fileFault(error, this.#path)) throw error;
        // A virtual table whose extension is not loaded is left out.
        return [];
      }
    });
    return [...stored, ...this.#views.map((describe) => describe())];
  }

  tables(): StoredTable[] {
    return this.#sqlite.transaction(readTables)({
      all: <Row>(sql: string, ...parameters: string[]) => this.#sqlite.prepare<string[], Row>(sql).all(...parameters),
      columns: (sql) => this.#sqlite.prepare(sql).columns(),
      isSqlError: (error): error is Error => isSqliteError(error) && error.code.startsWith("SQLITE_ERROR"),
    });
  }

  close(): void {
    this.#sqlite.close();
  }

  rows({ sql, parameters }: Query, maxRows: number): Row[] {
    // A JavaScript number would be bound as a REAL, and 1970.0 does not equal the text "1970".
    const bound = Object.entries(parameters).map(([name, value]) => [
      name,
      Number.isSafeInteger(value) ? BigInt(value) : value,
    ]);
    const answer = new BoundedRows(maxRows);
    try {
      for (const row of this.#statements.memo(sql).iterate(Object.fromEntries(bound))) {
        answer.add((row as unknown[]).map(toValue));
      }
    } catch (error) {
      if (error instanceof InputError) throw error;
      const remedy = this.#views.length > 0 ? "Check the views that it uses." : "Check the query.";
      const problem = `SQLite refused the query: ${(error as Error).message}.`;
      throw fileFault(error, this.#path) ?? new InputError(problem, { remedy });
    }
    return answer.rows;
  }

  #createViews(statements: readonly ViewStatement[], file: string | undefined): (() => Relation)[] {
    const attempt = <T>({ sql, line }: ViewStatement, work: () => T): T => {
      try {
        return work();
      } catch (error) {
        const remedy = /[‘“]/.test((error as Error).message)
          ? "Retype the statement's curly quotes as straight ones."
          : "Correct the statement, and end each one with a semicolon.";
        throw (
          fileFault(error, this.#path) ??
          new InputError(`${(error as Error).message}.`, { file, line, excerpt: sql.split(/[\r\n]/)[0], remedy })
        );
      }
    };
    const newest = this.#sqlite.prepare("SELECT name FROM temp.sqlite_schema ORDER BY rowid DESC LIMIT 1").pluck();
    const created = statements.map((statement) =>
      attempt(statement, () => {
        // The database is read-only, so a plain CREATE VIEW is run as CREATE TEMP VIEW.
        const [, rest] = /^create\s+(?:temp\s+|temporary\s+)?view\b(.*)$/is.exec(statement.sql) ?? [];
        if (!rest) throw new Error("a views file holds only CREATE TEMP VIEW statements");
        this.#sqlite.prepare(`CREATE TEMP VIEW${rest}`).run();
        return newest.get() as string;
      }),
    );
    // Describe the views only after all are created: SQLite checks a view when it is used, and it may use a later one.
    return statements.map(
      (statement, index) => () =>
        attempt(statement, () => ({ ...this.#describe(created[index]), wording: statement.wording })),
    );
  }

  #describe(name: string): Relation {
    const columns = this.#sqlite.prepare(`SELECT * FROM ${quoteIdentifier(name)}`).columns();
    const key = this.#column("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", name);
    // Whether a lookup by this column uses an index. A view may join tables, so only the query plan can tell.
    const isIndexed = (column: string) =>
      !this.#sqlite
        .prepare<[], { detail: string }>(
          `EXPLAIN QUERY PLAN SELECT 1 FROM ${quoteIdentifier(name)} WHERE ${quoteIdentifier(column)} = 1`,
        )
        .all()
        .some(({ detail }) => READS_ALL.test(detail));
    return {
      name,
      columns: columns.map((column) => column.name),
      keyed: key.length === 1 && key[0] === columns[0].name,
      indexed: columns.map((column) => column.table !== null && isIndexed(column.name)),
    };
  }

  #column(sql: string, ...parameters: unknown[]): unknown[] {
    return this.#sqlite
      .prepare(sql)
      .pluck()
      .all(...parameters);
  }
}
