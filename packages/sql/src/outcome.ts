// What came of running a query, as a turn of a dialogue tells it. A query that fails must not end the dialogue.
import { InputError } from "@espalier/io";
import type { Answer } from "./answer.ts";
import { TooManyRows } from "./too-many-rows.ts";

export interface Outcome extends Partial<Omit<Answer, "rows">> {
  readonly answer: Answer["rows"] | null;
  /** Why there is no answer. */
  readonly reason?: string;
  /** How many rows there are, where they are too many to give. */
  readonly rowCount?: number;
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
