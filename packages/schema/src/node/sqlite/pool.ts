// The processes that run queries on one SQLite file. One that is stopped or dies costs only the query that it ran.
// `workerpool` would not do: after a process dies, it waits for it to exit, and its queue stands still.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { InputError, locating } from "@espalier/io";
import { type Limits, MEMORY_LIMIT_MB, tookTooLong } from "../../engines/limits.ts";
import type { Relation } from "../../relations/catalog.ts";
import type { Query, Row } from "../../relations/database.ts";
import type { StoredTable } from "../../source.ts";
import { stampOf, versionOf } from "../file-version.ts";
import type { Source } from "./connection.ts";
import { LOG_SUFFIX } from "./file.ts";
import type { Reply, Request, Task } from "./worker.ts";

export function startPool(source: Source, { timeLimitMs, maxRows, processes }: Limits) {
  const cwd = process.cwd();
  const alive = new Set<ChildProcess>();
  const idle = new Set<ChildProcess>();
  const waiting: (() => void)[] = [];
  let running = 0;
  let isClosed = false;

  function start(): ChildProcess {
    const child = fork(createRequire(import.meta.url).resolve("@espalier/schema/worker"), {
      cwd,
      env: { ...process.env, SQLITE_USE_URI: "1" },
      // A caller's own flags, such as a loader or `--eval`, are not for the worker.
      execArgv: [`--max-old-space-size=${MEMORY_LIMIT_MB}`],
      // Node prints a native stack trace when its heap is full, and that is not for the user's terminal.
      stdio: ["ignore", "inherit", "ignore", "ipc"],
    });
    const forget = () => alive.delete(child) && idle.delete(child);
    alive.add(child);
    return child.on("exit", forget).on("error", forget);
  }

  async function call<T>(task: Task, shorterMs = timeLimitMs): Promise<T> {
    if (running < Math.max(1, processes)) running++;
    else await new Promise<void>((proceed) => waiting.push(proceed));
    try {
      if (isClosed) throw new Error("The database is closed.");
      const [child = start()] = idle;
      idle.delete(child);
      const reply = await ask(child, { source, task }, Math.min(shorterMs, timeLimitMs));
      idle.add(child);
      if (reply.kind === "result") return reply.result as T;
      throw reply.kind === "refusal" ? new InputError(reply.problem, reply.details) : new Error(reply.stack);
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  }

  return {
    relations: () => call<Relation[]>({ kind: "relations" }),
    tables: () => call<StoredTable[]>({ kind: "tables" }),
    rows: (query: Query, most = maxRows, shorterMs?: number) =>
      call<Row[]>({ kind: "rows", query, maxRows: Math.min(most, Number.MAX_SAFE_INTEGER) }, shorterMs),
    version: async () =>
      versionOf([locating({ file: source.path }, () => stampOf(resolve(cwd, source.path), LOG_SUFFIX))]),
    async close() {
      isClosed = true;
      await Promise.all([...alive].map((child) => child.kill("SIGKILL") && once(child, "exit")));
    },
  };
}

/** Rejects only when the process is lost. */
function ask(child: ChildProcess, request: Request, timeLimitMs: number): Promise<Reply> {
  let ended: () => void;
  let clock: NodeJS.Timeout | undefined;
  return new Promise<Reply>((resolve, reject) => {
    const fail = (error: InputError) => {
      child.kill("SIGKILL");
      reject(error);
    };
    ended = () => {
      const problem = `the query's process was ended, as it is when it needs over ${MEMORY_LIMIT_MB} MB of memory.`;
      fail(new InputError(problem, { remedy: "Ask a narrower question." }));
    };
    child.on("exit", ended).on("error", ended);
    child.on("message", (message: Reply | "started") => {
      // The clock starts when the process, which may be a new one, has the database open.
      if (message === "started") clock ??= setTimeout(() => fail(tookTooLong(timeLimitMs)), timeLimitMs);
      else resolve(message);
    });
    child.send(request);
  }).finally(() => {
    clearTimeout(clock);
    child.off("exit", ended).off("error", ended).removeAllListeners("message");
  });
}
