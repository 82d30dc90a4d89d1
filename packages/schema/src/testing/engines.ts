// Makes throwaway databases on each engine. PostgreSQL needs a server: see `.ci/postgres`.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterAll, expect, onTestFinished } from "vitest";
import { limitsOf } from "../engines/limits.ts";
import { type ConnectOptions, connect } from "../node/connect.ts";
import { stampOf, versionOf } from "../node/file-version.ts";
import { LOG_SUFFIX } from "../node/sqlite/file.ts";
import { ReopeningConnection } from "../node/sqlite/reopening.ts";
import type { Engine } from "../schema.ts";
import type { Connection } from "../source.ts";

interface Scratch {
  /** The path or URL to pass to `connect`. */
  readonly location: string;
  /** Runs statements as the database's owner. */
  write(sql: string): Promise<void>;
  discard(): Promise<void>;
}

export type TestConnection = Connection & Omit<Scratch, "discard">;

/** The URL of a role that may create databases and roles. */
const SERVER = process.env.ESPALIER_TEST_POSTGRES;

/** The engines that tests can use on this machine. */
export const ENGINES: readonly Engine[] = SERVER ? ["sqlite", "postgres", "duckdb"] : ["sqlite", "duckdb"];

const folder = mkdtempSync(join(tmpdir(), "espalier-engines-"));
const open = new Set<Connection>();
/** The names of emptied PostgreSQL databases, kept for reuse, since emptying one is much quicker than creating one. */
const spare: string[] = [];

afterAll(async () => {
  await Promise.all([...open].map((connection) => connection.close()));
  await Promise.all(spare.map((name) => onPostgres(SERVER as string, `DROP DATABASE ${name} WITH (FORCE)`)));
  rmSync(folder, { recursive: true });
});

/**
 * A fresh database, from statements in the engine's own dialect. Closing it deletes it, as does the end of the tests.
 * Without `options`, SQLite runs in this process, which is quicker but has no time limit.
 */
export async function createOn(engine: Engine, setupSql: string, options?: ConnectOptions): Promise<TestConnection> {
  const { location, write, discard } = engine === "postgres" ? await scratchDatabase() : scratchFile(engine);
  await write(setupSql).catch((error) => discard().then(() => Promise.reject(error)));
  const inner = engine === "sqlite" && !options ? inThisProcess(location) : await connect(location, options);
  const close = async () => void (open.delete(connection) && (await inner.close().then(discard)));
  const connection: TestConnection = { ...inner, location, write, close };
  open.add(connection);
  return connection;
}

/** Like `createOn`, but DuckDB has no limits, and no file to open again after each write, which makes it quicker. */
export async function createInMemory(engine: Engine, setupSql: string): Promise<Omit<TestConnection, "location">> {
  if (engine !== "duckdb") return createOn(engine, setupSql);
  const [{ DuckDBInstance }, { select }, { readTables }, { seal }] = await Promise.all([
    import("@duckdb/node-api"),
    import("../node/duckdb/connect.ts"),
    import("../node/duckdb/introspect.ts"),
    import("../node/duckdb/open.ts"),
  ]);
  const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false", threads: "1" });
  const session = await (await seal(instance)).connect();
  const rows = (sql: string, most = Infinity) => select(session, sql, most);
  let writes = 0;
  const connection = {
    engine,
    name: "memory",
    rows,
    tables: () => readTables(rows),
    write: (sql: string) => session.run(sql).then(() => void writes++),
    version: async () => String(writes),
    async close() {
      if (!open.delete(connection)) return;
      session.closeSync();
      instance.closeSync();
    },
  };
  open.add(connection);
  await connection.write(setupSql);
  return connection;
}

/** A connection that is closed when the test ends. */
export async function connectHere(location: string, options?: ConnectOptions): Promise<Connection> {
  const connection = await connect(location, options);
  onTestFinished(() => connection.close());
  return connection;
}

export const scratchFolder = () => mkdtempSync(join(folder, "scratch-"));

/** A WITH clause that defines a table `n` whose column `x` counts up from 1 while `condition` holds. */
export const counting = (condition = "true") =>
  `WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n WHERE ${condition})`;

/** Matches an `InputError`. */
export const refusal = (message: RegExp) => ({ name: "InputError", message: expect.stringMatching(message) });

/** Runs statements on a DuckDB file, or in memory, with no limits. */
export async function onDuckdb(path: string, sql: string): Promise<void> {
  const { DuckDBInstance } = await import("@duckdb/node-api");
  const instance = await DuckDBInstance.create(path, { autoinstall_known_extensions: "false" });
  const session = await instance.connect();
  await session.run(`SET TimeZone = 'UTC'; ${sql}`).finally(() => {
    session.closeSync();
    instance.closeSync();
  });
}

async function onPostgres(connectionString: string, sql: string): Promise<void> {
  const { Client } = await import("pg");
  const client = new Client({ connectionString });
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

function scratchFile(engine: "sqlite" | "duckdb"): Scratch {
  const location = join(folder, `${randomUUID()}.${engine}`);
  const write = async (sql: string) => {
    if (engine === "duckdb") return onDuckdb(location, sql);
    const sqlite = new Sqlite(location);
    try {
      sqlite.exec(`PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; BEGIN; ${sql}\n; COMMIT`);
    } finally {
      sqlite.close();
    }
  };
  return { location, write, discard: async () => rmSync(location, { force: true }) };
}

const EMPTY = `
  DO $$ DECLARE name text; BEGIN
    FOR name IN SELECT nspname FROM pg_namespace WHERE nspname !~ '^pg_' AND nspname <> 'information_schema' LOOP
      EXECUTE format('DROP SCHEMA %I CASCADE', name);
    END LOOP;
    EXECUTE format('ALTER DATABASE %I RESET ALL', current_database());
  END $$;
  CREATE SCHEMA public; GRANT USAGE ON SCHEMA public TO PUBLIC`;

async function scratchDatabase(): Promise<Scratch> {
  if (!SERVER) throw new Error("Set ESPALIER_TEST_POSTGRES, or run the tests through .ci/postgres.");
  const reused = spare.pop();
  const name = reused ?? `espalier_test_${randomUUID().replaceAll("-", "")}`;
  if (!reused) await onPostgres(SERVER, `CREATE DATABASE ${name}`);
  const location = Object.assign(new URL(SERVER), { pathname: `/${name}` }).href;
  const write = (sql: string) => onPostgres(location, sql);
  return { location, write, discard: () => write(EMPTY).then(() => void spare.push(name)) };
}

function inThisProcess(path: string): Connection {
  const file = new ReopeningConnection({ path });
  return {
    engine: "sqlite",
    name: path,
    tables: async () => file.use((sqlite) => sqlite.tables()),
    rows: async (sql, most = limitsOf({}).maxRows) => file.use((sqlite) => sqlite.rows({ sql, parameters: {} }, most)),
    version: () => versionOf([stampOf(path, LOG_SUFFIX)]),
    close: async () => file.close(),
  };
}
