import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { InputError } from "@espalier/io";
import { explainFileError, loadSqlite } from "@espalier/io/node";
import type Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { quoteIdentifier, type Relation } from "../../relations/catalog.ts";
import type { Query, Row, Value } from "../../relations/database.ts";
import { splitStatements, type ViewStatement } from "../../relations/statements.ts";

export interface Source {
  readonly path: string;
  readonly views?: { readonly text: string; readonly file?: string };
}

const CACHED_CHARACTERS = 200_000;

const STORED = "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'";

/** The columns of a stored table that its key or an index starts with. */
const INDEXED = `
  SELECT name FROM pragma_table_info(:table, 'main') WHERE pk = 1 UNION
  SELECT part.name FROM pragma_index_list(:table, 'main') list, pragma_index_info(list.name, 'main') part WHERE seqno = 0`;

export const isSqliteError = (error: unknown): error is Error => error instanceof Error && error.name === "SqliteError";

/** Opens a SQLite file so that nothing can change it. */
export function openReadOnly(path: string): Sqlite.Database {
  const Database = loadSqlite<typeof Sqlite>(() => createRequire(import.meta.url)("better-sqlite3"));
  const notDatabase = (problem: string) => new InputError(problem, { file: path, remedy: "Name a SQLite database." });
  try {
    if (!statSync(path).isFile()) throw notDatabase("this is not a file.");
    const sqlite = new Database(path, { readonly: true, fileMustExist: true });
    sqlite.pragma("schema_version");
    return sqlite;
  } catch (error) {
    throw isSqliteError(error) ? notDatabase(`${error.message}.`) : explainFileError(error, path);
  }
}

/** A read-only database with a user's views on top. Its calls block, and nothing can interrupt them. */
export class Connection {
  readonly relations: Relation[];
  readonly #sqlite: Sqlite.Database;
  /** Constants are parameters, so questions of one shape share a statement. */
  readonly #statements = new LRUCache<string, Sqlite.Statement>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => this.#sqlite.prepare(sql).raw().safeIntegers(),
  });

  constructor({ path, views }: Source) {
    this.#sqlite = openReadOnly(path);
    const stored = (this.#column(STORED) as string[]).flatMap((name) => {
      try {
        return [this.#describe(name)];
      } catch {
        // It needs an extension that only its own application has. A form that uses it is told that it has no view.
        return [];
      }
    });
    this.relations = [...stored, ...this.#createViews(splitStatements(views?.text ?? ""), views?.file)];
    this.#sqlite.pragma("query_only = true");
  }

  rows({ sql, parameters }: Query, maxRows: number): Row[] {
    // A JavaScript number would be bound as a REAL, and 1970.0 does not equal the text "1970".
    const bound = Object.entries(parameters).map(([name, value]) => [
      name,
      Number.isSafeInteger(value) ? BigInt(value) : value,
    ]);
    const rows: Row[] = [];
    try {
      for (const row of this.#statements.memo(sql).iterate(Object.fromEntries(bound))) {
        if (rows.push((row as unknown[]).map(toValue)) <= maxRows) continue;
        throw new InputError(`the answer has more than ${maxRows} rows.`, { remedy: "Ask a narrower question." });
      }
    } catch (error) {
      if (!isSqliteError(error)) throw error;
      throw new InputError(`SQLite refused the query: ${error.message}.`, { remedy: "Check the views that it uses." });
    }
    return rows;
  }

  #createViews(statements: readonly ViewStatement[], file: string | undefined): Relation[] {
    const attempt = <T>({ sql, line }: ViewStatement, work: () => T): T => {
      try {
        return work();
      } catch (error) {
        const remedy = /[‘“]/.test((error as Error).message)
          ? "Retype the statement's curly quotes as straight ones."
          : "Correct the statement, and end each one with a semicolon.";
        throw new InputError(`${(error as Error).message}.`, { file, line, excerpt: sql.split(/[\r\n]/)[0], remedy });
      }
    };
    const newest = this.#sqlite.prepare("SELECT name FROM temp.sqlite_schema ORDER BY rowid DESC LIMIT 1").pluck();
    const created = statements.map((statement) =>
      attempt(statement, () => {
        // A plain CREATE VIEW can only mean a temporary one here.
        const [, rest] = /^create\s+(?:temp\s+|temporary\s+)?view\b(.*)$/is.exec(statement.sql) ?? [];
        if (!rest) throw new Error("a views file holds only CREATE TEMP VIEW statements");
        this.#sqlite.prepare(`CREATE TEMP VIEW${rest}`).run();
        return newest.get() as string;
      }),
    );
    // SQLite checks a view only when it is used, and a view may use a later one.
    return statements.map((statement, index) =>
      attempt(statement, () => ({ ...this.#describe(created[index]), wording: statement.wording })),
    );
  }

  #describe(name: string): Relation {
    const columns = this.#sqlite.prepare(`SELECT * FROM ${quoteIdentifier(name)}`).columns();
    const key = this.#column("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", name);
    return {
      name,
      columns: columns.map((column) => column.name),
      keyed: key.length === 1 && key[0] === columns[0].name,
      indexed: columns.map(({ table, column }) => table !== null && this.#column(INDEXED, { table }).includes(column)),
    };
  }

  #column(sql: string, ...parameters: unknown[]): unknown[] {
    return this.#sqlite
      .prepare(sql)
      .pluck()
      .all(...parameters);
  }
}

/** What JSON cannot carry whole becomes text: an integer past 2^53, an infinity, or a blob in hexadecimal. */
function toValue(cell: unknown): Value | null {
  if (typeof cell === "bigint") return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  if (typeof cell === "number" && !Number.isFinite(cell)) return String(cell);
  return Buffer.isBuffer(cell) ? cell.toString("hex") : (cell as Value | null);
}
