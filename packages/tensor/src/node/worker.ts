/** The entry point of every worker thread: it sets up its job once, then handles inputs. */
import { InputError, type InputErrorDetails } from "@espalier/io";
import { workerData } from "piscina";
import { startJob } from "./job.ts";

/** A worker's output, or an `InputError` as plain data, since copying one between threads would lose its class. */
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
