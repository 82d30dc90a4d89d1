// The result of a query, with any failure as data, because a query that fails must not end a dialogue.
import { InputError } from "@espalier/io";
import type { Answer } from "./answer.ts";
import { TooManyRows } from "./too-many-rows.ts";

export interface Outcome extends Partial<Omit<Answer, "rows">> {
  readonly answer: Answer["rows"] | null;
  /** Why there is no answer. */
  readonly reason?: string;
  /** The number of rows, set when there are too many to return. */
  readonly rowCount?: number;
}

/** An error's problem and remedy as one text, for a reply's `reason`. */
export const reasonFor = ({ problem, details }: InputError) => `${problem} ${details.remedy}`;

export function outcomeOfError(error: unknown): Outcome {
  if (!(error instanceof InputError)) throw error;
  const counted = error instanceof TooManyRows && { ...error.query, rowCount: error.count };
  return { ...counted, answer: null, reason: reasonFor(error) };
}

export function outcomeOf(answering: Promise<Answer & { readonly asked?: number }>): Promise<Outcome> {
  return answering.then(({ rows, asked: _, ...details }) => ({ ...details, answer: rows }), outcomeOfError);
}

/** Like `outcomeOf`, but it rejects if the query fails, unless the only fault is that it has too many rows. */
export async function soundOutcomeOf(answering: Promise<Answer>): Promise<Outcome> {
  await answering.catch((error) => error instanceof TooManyRows || Promise.reject(error));
  return outcomeOf(answering);
}
