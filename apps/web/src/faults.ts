import { InputError } from "@espalier/io";
import type { Fault } from "./api.ts";

/** An `InputError` with its own HTTP status. Any other `InputError` gets 400. */
export class Refusal extends InputError {
  constructor(
    readonly status: 400 | 403 | 404 | 413 | 503,
    readonly fault: Fault,
  ) {
    super(fault.problem, fault);
  }
}

export function faultOf(error: unknown): Fault {
  if (error instanceof Refusal) return error.fault;
  if (!(error instanceof InputError)) {
    console.error(error);
    return { problem: "the server failed.", remedy: "Its terminal shows why. Try again, or restart it." };
  }
  const { file, remedy, code, line, column } = error.details;
  const { source, span } = error as Partial<Fault>;
  return { problem: file ? `${file}: ${error.problem}` : error.problem, remedy, code, line, column, source, span };
}
