// Questions about one database, from any corpus, in one shape.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Connection, type Row, type Source, sourceOver } from "@espalier/schema";
import { SqliteConnection } from "@espalier/schema/node";
import Sqlite from "better-sqlite3";

/** The day on which the model-written questions are asked. */
export const TODAY = "2025-06-18";

/** It has a `form` or its `sql`. With neither, the data cannot answer it. */
export interface Turn {
  readonly question: string;
  readonly form?: string;
  readonly sql?: string;
  /** Set where the corpus hides the SQL's literals, so that it cannot be used. */
  readonly isMasked?: boolean;
  /** Whether it uses words that only a lesson could explain. */
  readonly isJargon?: boolean;
  readonly line?: number;
}

export interface QuestionSet {
  readonly corpus: string;
  readonly db: string;
  /** A question on its own is a dialogue of one turn. */
  readonly dialogues: readonly (readonly Turn[])[];
  /** What the parser is taught before it is asked. */
  readonly lessons?: readonly Turn[];
  /** Writes the database as a SQLite file. */
  write(path: string): void;
  readonly description?: string;
}

export function runScript(script: string, path: string): void {
  new Sqlite(path).exec(`PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; BEGIN; ${script}; COMMIT`).close();
}

/** Builds the set's database in a folder, and runs each query once, in this process. */
export function connectionTo(set: Pick<QuestionSet, "corpus" | "db" | "write">, folder: string): Connection {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, `${set.corpus}-${set.db}-${process.pid}.sqlite`);
  set.write(path);
  const sqlite = new SqliteConnection({ path });
  const known = new Map<string, Row[]>();
  return {
    engine: "sqlite",
    name: path,
    tables: async () => sqlite.tables(),
    async rows(sql) {
      const rows = known.get(sql) ?? sqlite.rows({ sql, parameters: {} }, 1_000_000);
      known.set(sql, rows);
      return rows;
    },
    version: async () => "",
    async close() {
      sqlite.close();
      rmSync(path);
    },
  };
}

export function sourceOf(set: QuestionSet, folder: string): Source {
  return sourceOver(connectionTo(set, folder), {
    description: set.description ? { text: set.description } : undefined,
  });
}

/** The SQL with its rows, or nothing if it fails. A word in double quotes that names no column is read as a text. */
export async function runReference(
  sql: string,
  connection: Pick<Connection, "rows">,
): Promise<{ sql: string; rows: Row[] } | undefined> {
  try {
    return { sql, rows: await connection.rows(sql) };
  } catch (error) {
    const [, word] = /no such column: "(.*)" - should this be a string literal/s.exec(String(error)) ?? [];
    const mended = word === undefined ? sql : sql.replaceAll(`"${word}"`, () => `'${word.replaceAll("'", "''")}'`);
    return mended === sql ? undefined : runReference(mended, connection);
  }
}
