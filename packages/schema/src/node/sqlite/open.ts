import { createRequire } from "node:module";
import { InputError } from "@espalier/io";
import { displayName, readText } from "@espalier/io/node";
import workerpool from "workerpool";
import { Catalog, type Relation } from "../../relations/catalog.ts";
import type { Database, Row } from "../../relations/database.ts";
import type { Source } from "./connection.ts";
import type { Reply } from "./worker.ts";

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface DatabaseOptions {
  /** The path of a views file. */
  readonly views?: string;
  /** A query that runs longer is stopped. 10 seconds by default. */
  readonly timeLimitMs?: number;
  /** A longer answer is refused, never cut short. 100,000 rows by default. */
  readonly maxRows?: number;
  /** How many queries may run at once, each in a process that starts when the others are busy. 1 by default. */
  readonly processes?: number;
}

export interface OpenDatabase extends Database {
  /** Ends the processes that run the queries. Until then, they keep the program alive. */
  close(): Promise<void>;
}

/** Opens a SQLite file read-only. Queries run without blocking the caller. */
export async function openDatabase(path: string, options: DatabaseOptions = {}): Promise<OpenDatabase> {
  const { views, timeLimitMs = 10_000, maxRows = 100_000, processes = 1 } = options;
  const source: Source = { path, views: views ? { text: await readText(views), file: displayName(views) } : undefined };
  const pool = workerpool.pool(createRequire(import.meta.url).resolve("@espalier/schema/worker"), {
    workerType: "process",
    maxWorkers: processes,
    workerTerminateTimeout: 100,
    // A caller's own flags, such as a loader or `--eval`, are not for the worker.
    forkOpts: { execArgv: [] },
  });
  const close = async () => void (await pool.terminate(true));
  const open = async () => unwrap<Relation[]>(await pool.exec("open", [source]));

  const rows: Database["rows"] = async (query, most = maxRows) => {
    // The clock starts when a process, which may be a new one, has the database open.
    const startClock = () => void running.timeout(Math.min(timeLimitMs, LONGEST_TIMER_MS));
    const running = pool.exec("rows", [source, query, most], { on: startClock });
    try {
      return unwrap<Row[]>(await running);
    } catch (error) {
      if (!(error instanceof workerpool.Promise.TimeoutError)) throw error;
      const remedy = "Ask a narrower question, or add an index.";
      throw new InputError(`the query was stopped after ${timeLimitMs / 1000} seconds.`, { remedy });
    }
  };

  const relations = await open().catch(async (error) => Promise.reject(await close().then(() => error)));
  return { catalog: new Catalog(relations), rows, close };
}

function unwrap<T>(reply: Reply<T>): T {
  if ("result" in reply) return reply.result;
  throw new InputError(reply.problem, reply.details);
}
