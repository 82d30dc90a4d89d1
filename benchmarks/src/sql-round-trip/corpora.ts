// The queries of Spider, SParC, CoSQL and BIRD, and their databases.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Connection, Row } from "@espalier/schema";
import { SqliteConnection } from "@espalier/schema/node";
import Sqlite from "better-sqlite3";

export interface Example {
  readonly db: string;
  readonly sql: string;
}

export const CORPORA = ["spider", "sparc", "cosql", "bird"] as const;
export type Corpus = (typeof CORPORA)[number];

const recordsIn = (file: string) =>
  gunzipSync(readFileSync(file))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A dialogue gives one example for each turn, other than those whose literals are masked. */
export function examplesOf(folder: string, corpus: Corpus): Example[] {
  return recordsIn(join(folder, corpus, "train.jsonl.gz")).flatMap(({ db, sql, turns = [{ sql }] }) =>
    (turns as { sql: string; values?: string }[])
      .filter(({ values }) => values !== "masked")
      .map(({ sql }) => ({
        db,
        sql: sql.replace(/('[^']*'|"[^"]*")|([<>!]) =/g, (_, text, sign) => text ?? `${sign}=`),
      })),
  );
}

/** Writes a corpus's database to `path`. BIRD's have tables but no rows. */
export function unpack(folder: string, corpus: Corpus, db: string, path: string): void {
  if (corpus !== "bird") {
    writeFileSync(path, gunzipSync(readFileSync(join(folder, "spider", "databases", `${db}.sqlite.gz`))));
    return;
  }
  const { ddl } = recordsIn(join(folder, "bird", "schemas.jsonl.gz")).find((record) => record.db === db);
  new Sqlite(path).exec(`PRAGMA synchronous = OFF; ${ddl.replace(/CREATE TABLE sqlite_\w+\(.*?\);/g, "")}`).close();
}

/** Runs in this process, and runs each query once. */
export function connectionTo(path: string): Connection {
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
    close: async () => sqlite.close(),
  };
}

/** The SQL with its rows, or nothing if it fails. A word in double quotes that names no column is read as a text. */
export async function runReference(
  sql: string,
  connection: Connection,
): Promise<{ sql: string; rows: Row[] } | undefined> {
  try {
    return { sql, rows: await connection.rows(sql) };
  } catch (error) {
    const [, word] = /no such column: "(.*)" - should this be a string literal/s.exec(String(error)) ?? [];
    const mended = word === undefined ? sql : sql.replaceAll(`"${word}"`, () => `'${word.replaceAll("'", "''")}'`);
    return mended === sql ? undefined : runReference(mended, connection);
  }
}
