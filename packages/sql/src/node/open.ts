import { createRequire } from "node:module";
import { InputError } from "@espalier/io";
import { displayName, readText } from "@espalier/io/node";
import workerpool from "workerpool";
import { Catalog, type Relation } from "../catalog.ts";
import type { Database, Row } from "../database.ts";
import type { Source } from "./connection.ts";
import type { Reply } from "./worker.ts";

export interface DatabaseOptions {
  /** The path of a views file. */
  readonly views?: string;
  /** A query that runs longer is stopped. 10 seconds by default. */
  readonly timeLimitMs?: number;
  /** A longer answer is refused, never cut short. 100,000 rows by default. */
  readonly maxRows?: number;
}

export interface OpenDatabase extends Database {
  /** Ends the process that runs the queries. Until then, it keeps the program alive. */
  close(): Promise<void>;
}

/** Opens a SQLite file read-only. Queries run one at a time, without blocking the caller. */
export async function openDatabase(path: string, options: DatabaseOptions = {}): Promise<OpenDatabase> {
  const { views, timeLimitMs = 10_000, maxRows = 100_000 } = options;
  const source: Source = { path, views: views ? { text: await readText(views), file: displayName(views) } : undefined };
  const pool = workerpool.pool(createRequire(import.meta.url).resolve("@espalier/sql/worker"), {
    workerType: "process",
    maxWorkers: 1,
    workerTerminateTimeout: 100,
    // A caller's own flags, such as a loader or `--eval`, are not for the worker.
    forkOpts: { execArgv: [] },
  });
  const close = async () => void (await pool.terminate(true));
  const open = async () => unwrap<Relation[]>(await pool.exec("open", [source]));

  const run = async (query: Parameters<Database["rows"]>[0]) => {
    try {
      return unwrap<Row[]>(await pool.exec("rows", [query, maxRows]).timeout(timeLimitMs));
    } catch (error) {
      if (error instanceof InputError) throw error;
      await open();
      if (!(error instanceof workerpool.Promise.TimeoutError)) throw error;
      const remedy = "Ask a narrower question, or add an index.";
      throw new InputError(`the query was stopped after ${timeLimitMs / 1000} seconds.`, { remedy });
    }
  };

  const relations = await open().catch(async (error) => Promise.reject(await close().then(() => error)));
  // The queue is here, so that a replacement for a killed process is opened before the next query reaches it.
  let last: Promise<unknown> = Promise.resolve();
  const rows: Database["rows"] = (query) => {
    const result = last.then(() => run(query));
    last = result.catch(() => {});
    return result;
  };
  return { catalog: new Catalog(relations), rows, close };
}

function unwrap<T>(reply: Reply<T>): T {
  if ("result" in reply) return reply.result;
  throw new InputError(reply.problem, reply.details);
}
