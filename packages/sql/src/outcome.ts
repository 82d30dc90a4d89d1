// What came of running a query, as a turn of a dialogue tells it. A query that fails must not end the dialogue.
import { InputError } from "@espalier/io";
import type { Row } from "@espalier/schema";
import type { Answer } from "./answer.ts";

type Unfetched = Pick<Answer, "sql" | "parameters" | "reading" | "columns">;

export interface Outcome extends Partial<Omit<Answer, "rows">> {
  readonly answer: Answer["rows"] | null;
  /** Why there is no answer. */
  readonly reason?: string;
  /** How many rows there are, where they are too many to give. */
  readonly rowCount?: number;
}

/** The query is sound, but its answer is longer than the limit. */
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

/** Rethrows a query's error. One about the number of rows first gets their count, if that can be had in time. */
export async function refuseCounted(
  error: unknown,
  query: Unfetched,
  run: (sql: string) => Promise<Row[]>,
): Promise<never> {
  if (!(error instanceof InputError) || error.details.code !== "max-rows") throw error;
  const [[count]] = await run(`select count(*) from (\n${query.sql}\n) as counted`).catch(() => Promise.reject(error));
  throw new TooManyRows(error, query, Number(count));
}

/** A refusal, as the reason that a reply gives. */
export const reasonFor = ({ problem, details }: InputError) => `${problem} ${details.remedy}`;

export function outcomeOfError(error: unknown): Outcome {
  if (!(error instanceof InputError)) throw error;
  const counted = error instanceof TooManyRows && { ...error.query, rowCount: error.count };
  return { ...counted, answer: null, reason: reasonFor(error) };
}

export function outcomeOf(answering: Promise<Answer & { readonly asked?: number }>): Promise<Outcome> {
  return answering.then(({ rows, asked: _, ...details }) => ({ ...details, answer: rows }), outcomeOfError);
}

/** Like `outcomeOf`, but it rejects unless the query runs. An answer that is only too long does. */
export async function soundOutcomeOf(answering: Promise<Answer>): Promise<Outcome> {
  await answering.catch((error) => error instanceof TooManyRows || Promise.reject(error));
  return outcomeOf(answering);
}
