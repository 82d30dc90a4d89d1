/** What every worker runs: it sets its job up once, then handles inputs. */
import { InputError, type InputErrorDetails } from "@espalier/io";
import { workerData } from "piscina";
import { startJob } from "./job.ts";

/** An `InputError` travels as data, because copying it between threads would make it a plain error. */
export type Reply<Output> =
  { readonly output: Output } | { readonly problem: string; readonly details: InputErrorDetails };

let handler: Promise<(input: unknown) => unknown> | undefined;

export default async function handle(input: unknown): Promise<Reply<unknown>> {
  try {
    handler ??= startJob(workerData);
    return { output: await (await handler)(input) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.problem, details: { ...error.details, cause: undefined } };
    throw error;
  }
}
