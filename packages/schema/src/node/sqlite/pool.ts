// A pool of processes that run queries on one SQLite file. If a process is killed or dies, only its own query fails.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { InputError, locating } from "@espalier/io";
import { type Interruption, ProcessPool } from "@espalier/io/processes";
import { type Limits, MEMORY_LIMIT_MB, tookTooLong } from "../../engines/limits.ts";
import type { Relation } from "../../relations/catalog.ts";
import type { Query, Row } from "../../relations/database.ts";
import type { StoredTable } from "../../source.ts";
import { stampOf, versionOf } from "../file-version.ts";
import type { SqliteFile } from "./connection.ts";
import { LOG_SUFFIX } from "./file.ts";
import type { Request, Task } from "./worker.ts";

export function startPool(source: SqliteFile, { timeLimitMs, maxRows, processes }: Limits) {
  const cwd = process.cwd();
  const pool = new ProcessPool<Request>({
    module: createRequire(import.meta.url).resolve("@espalier/schema/worker"),
    processes,
    errorFor,
    fork: {
      cwd,
      env: { ...process.env, SQLITE_USE_URI: "1" },
      execArgv: [`--max-old-space-size=${MEMORY_LIMIT_MB}`],
      // Discard stderr, so that the user does not see the native stack trace that Node prints when its heap is full.
      stdio: ["ignore", "inherit", "ignore", "ipc"],
    },
  });
  const call = <T>(task: Task, shorterMs = timeLimitMs) =>
    pool.run<T>({ source, task }, { timeLimitMs: Math.min(shorterMs, timeLimitMs) });

  return {
    relations: () => call<Relation[]>({ kind: "relations" }),
    tables: () => call<StoredTable[]>({ kind: "tables" }),
    rows: (query: Query, most = maxRows, shorterMs?: number) =>
      call<Row[]>({ kind: "rows", query, maxRows: Math.min(most, Number.MAX_SAFE_INTEGER) }, shorterMs),
    version: async () =>
      versionOf([locating({ file: source.path }, () => stampOf(resolve(cwd, source.path), LOG_SUFFIX))]),
    close: () => pool.close(),
  };
}

function errorFor(interruption: Interruption, timeLimitMs: number): Error {
  if (interruption === "timeout") return tookTooLong(timeLimitMs);
  if (interruption === "closed") return new Error("The database is closed.");
  const problem = `the query's process was ended, as it is when it needs over ${MEMORY_LIMIT_MB} MB of memory.`;
  return new InputError(problem, { remedy: "Ask a narrower question." });
}
