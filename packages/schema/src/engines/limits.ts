// The limits on a query, and the errors that all engines throw when a query exceeds one.
import { InputError } from "@espalier/io";
import type { Row } from "../relations/database.ts";

export interface QueryOptions {
  /** A query that runs longer is stopped. 10 seconds by default. */
  readonly timeLimitMs?: number;
  /** A longer answer is refused, never cut short. 100,000 rows by default. */
  readonly maxRows?: number;
  /** How many queries may run at once, each in its own process or session, started on demand. 1 by default. */
  readonly processes?: number;
}

export type Limits = Required<QueryOptions>;

/** The most memory that one SQLite query process, or a DuckDB instance, may use. */
export const MEMORY_LIMIT_MB = 1024;
export const LOCK_WAIT_MS = 3000;
const ANSWER_LIMIT_MB = 128;
/** The estimated memory of one cell, not counting its text. It is the size of a number. */
const CELL_BYTES = 8;
/** The cap on a time limit. Node's timers overflow at twice this delay, and then fire immediately. */
const LONGEST_TIMER_MS = 2 ** 30;
const NARROW = "Ask a narrower question.";

export function limitsOf({ timeLimitMs = 10_000, maxRows = 100_000, processes = 1 }: QueryOptions): Limits {
  return { timeLimitMs: Math.min(timeLimitMs, LONGEST_TIMER_MS), maxRows, processes };
}

export function tookTooLong(timeLimitMs: number): InputError {
  const remedy = "Ask a narrower question, or add an index.";
  return new InputError(`the query was stopped after ${timeLimitMs / 1000} seconds.`, { remedy });
}

export function outOfMemory(): InputError {
  return new InputError(`the query needs more than ${MEMORY_LIMIT_MB} MB of memory.`, { remedy: NARROW });
}

export function locked(file: string): InputError {
  const remedy = "Let it finish writing, or close it, and ask again.";
  return new InputError("another program has locked this database.", { file, remedy });
}

/** Collects the rows of an answer, and throws as soon as they pass a limit. */
export class BoundedRows {
  readonly rows: Row[] = [];
  #bytes = 0;

  constructor(readonly maxRows: number) {}

  add(row: Row): void {
    for (const cell of row) this.#bytes += CELL_BYTES + (typeof cell === "string" ? cell.length : 0);
    if (this.rows.push(row) > this.maxRows) {
      throw new InputError(`the answer has more than ${this.maxRows} rows.`, { remedy: NARROW, code: "max-rows" });
    }
    if (this.#bytes > ANSWER_LIMIT_MB * 2 ** 20) {
      throw new InputError(`the answer is larger than ${ANSWER_LIMIT_MB} MB.`, { remedy: NARROW });
    }
  }
}
