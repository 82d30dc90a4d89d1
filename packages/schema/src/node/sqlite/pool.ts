// The processes that run queries on one SQLite file. One that is stopped or dies costs only the query that it ran.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { InputError, locating } from "@espalier/io";
import workerpool from "workerpool";
import type { Relation } from "../../relations/catalog.ts";
import type { Query, Row } from "../../relations/database.ts";
import type { StoredTable } from "../../source.ts";
import { stampOf, versionOf } from "../file-version.ts";
import { type Limits, MEMORY_LIMIT_MB, tookTooLong } from "../limits.ts";
import type { Source } from "./connection.ts";
import { LOG_SUFFIX } from "./file.ts";
import type { Reply } from "./worker.ts";

export function startPool(source: Source, { timeLimitMs, maxRows, processes }: Limits) {
  const path = resolve(source.path);
  const pool = workerpool.pool(createRequire(import.meta.url).resolve("@espalier/schema/worker"), {
    workerType: "process",
    maxWorkers: processes,
    workerTerminateTimeout: 100,
    // Node prints a native stack trace when its heap is full, and that is not for the user's terminal.
    emitStdStreams: true,
    forkOpts: {
      cwd: process.cwd(),
      env: { ...process.env, SQLITE_USE_URI: "1" },
      // A caller's own flags, such as a loader or `--eval`, are not for the worker.
      execArgv: [`--max-old-space-size=${MEMORY_LIMIT_MB}`],
    },
  });

  async function call<T>(method: string, ...parameters: unknown[]): Promise<T> {
    // The clock starts when a process, which may be a new one, has the database open.
    const on = (event: unknown) => void (event === "started" && running.timeout(timeLimitMs));
    const running = pool.exec(method, [source, ...parameters], { on });
    const reply: Reply<T> = await running.catch((error) => {
      if (error instanceof workerpool.Promise.TimeoutError) throw tookTooLong(timeLimitMs);
      if (!/terminated unexpectedly/i.test(error.message)) throw error;
      throw new InputError(
        `the query's process was ended, as it is when it needs over ${MEMORY_LIMIT_MB} MB of memory.`,
        {
          remedy: "Ask a narrower question.",
          cause: error,
        },
      );
    });
    if ("result" in reply) return reply.result;
    throw new InputError(reply.problem, reply.details);
  }

  return {
    relations: () => call<Relation[]>("relations"),
    tables: () => call<StoredTable[]>("tables"),
    rows: (query: Query, most = maxRows) => call<Row[]>("rows", query, most),
    version: async () => versionOf([locating({ file: source.path }, () => stampOf(path, LOG_SUFFIX))]),
    close: async () => void (await pool.terminate(true)),
  };
}
