import { InputError } from "@espalier/io";
import type { Query, Row } from "@espalier/schema";

/** The parts of an answer that are known before its query runs. */
export interface Unfetched extends Query {
  /** The form in English. */
  readonly reading: string;
  /** A heading for each column, in English. */
  readonly columns: readonly string[];
}

/** The query is valid, but its answer has more rows than the limit. */
export class TooManyRows extends InputError {
  constructor(
    refusal: InputError,
    readonly query: Unfetched,
    readonly count: number,
  ) {
    const remedy = "Ask a narrower question, or get them all as CSV.";
    super(refusal.problem.replace(/\.$/, `: ${count} in all.`), { remedy });
  }
}

/** Rethrows a query's error. If there were too many rows, it counts them first and throws `TooManyRows`. */
export async function refuseCounted(
  error: unknown,
  query: Unfetched,
  run: (sql: string) => Promise<Row[]>,
): Promise<never> {
  if (!(error instanceof InputError) || error.details.code !== "max-rows") throw error;
  const [[count]] = await run(`select count(*) from (\n${query.sql}\n) as counted`).catch(() => Promise.reject(error));
  throw new TooManyRows(error, query, Number(count));
}
