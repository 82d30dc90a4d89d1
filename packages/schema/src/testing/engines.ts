// Makes throwaway databases on each engine. PostgreSQL needs a server: see `.ci/postgres`.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterAll } from "vitest";
import { stampOf, versionOf } from "../node/file-version.ts";
import { limitsOf } from "../node/limits.ts";
import { LOG_SUFFIX } from "../node/sqlite/file.ts";
import { Reopening } from "../node/sqlite/reopening.ts";
import type { Engine } from "../schema.ts";
import type { Connection } from "../source.ts";

export interface TestConnection extends Connection {
  /** What `connect` takes. */
  readonly location: string;
  /** Runs statements as the database's owner. */
  write(sql: string): Promise<void>;
}

/** Those that this machine can run. */
export const ENGINES: readonly Engine[] = ["sqlite"];

const folder = mkdtempSync(join(tmpdir(), "espalier-engines-"));
const open = new Set<Connection>();
afterAll(async () => {
  for (const connection of open) await connection.close();
  rmSync(folder, { recursive: true });
});

/** A fresh database, from statements in the engine's own dialect. Closing it deletes it, as does the end of the tests. */
export async function createOn(_engine: Engine, setupSql: string): Promise<TestConnection> {
  const location = join(folder, `${randomUUID()}.sqlite`);
  const write = async (sql: string) => {
    new Sqlite(location).exec(`PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; BEGIN; ${sql}\n; COMMIT`).close();
  };
  await write(setupSql);
  const connection = inThisProcess(location);
  open.add(connection);
  return { ...connection, location, write };
}

/** Quicker to open than a SQLite connection with a time limit. */
function inThisProcess(path: string): Connection {
  const file = new Reopening({ path });
  return {
    engine: "sqlite",
    name: path,
    tables: async () => file.use((sqlite) => sqlite.tables()),
    rows: async (sql, most = limitsOf({}).maxRows) => file.use((sqlite) => sqlite.rows({ sql, parameters: {} }, most)),
    version: () => versionOf([stampOf(path, LOG_SUFFIX)]),
    close: async () => file.close(),
  };
}
