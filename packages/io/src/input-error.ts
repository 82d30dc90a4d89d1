/** Where a piece of input came from. Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface InputErrorDetails extends Place {
  /** What the user can do about it, as a sentence. */
  readonly remedy: string;
  /** The offending text. */
  readonly excerpt?: string;
  /**
   * Identifies the errors that some callers handle specially. Unlike a subclass, it survives being sent between
   * processes.
   */
  readonly code?: "encoding" | "max-rows";
  readonly cause?: unknown;
}

const EXCERPT_LENGTH = 160;

/** A fault in what the user gave us, as opposed to a bug. Its message says where, what, and what to do. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly problem: string,
    readonly details: InputErrorDetails,
  ) {
    super(describe(problem, details), { cause: details.cause });
  }

  /** A copy of the error, with the file, line or excerpt that only the caller knows. */
  at(place: Place & { readonly excerpt?: string }): InputError {
    return new InputError(this.problem, { ...this.details, ...place });
  }
}

/** Runs `read`, and adds `place` to any `InputError` that it throws. */
export function locating<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error.at(place) : error;
  }
}

/** Formats a place as `file:line:column`, which editors and terminals turn into a link. */
export function formatPlace({ file, line, column }: Place): string {
  if (line === undefined) return file ?? "";
  return [file === undefined ? `line ${line}` : `${file}:${line}`, column].filter(Boolean).join(":");
}

function describe(problem: string, details: InputErrorDetails): string {
  const place = formatPlace(details);
  const lines = [place ? `${place}: ${problem}` : problem, details.excerpt && shorten(details.excerpt), details.remedy];
  return lines.filter(Boolean).join("\n  ");
}

function shorten(excerpt: string): string {
  // Replace control characters, with which an untrusted file could send commands to the user's terminal.
  const shown = excerpt.slice(0, EXCERPT_LENGTH).replace(/(?!\t)\p{Cc}/gu, "\uFFFD");
  return excerpt.length > EXCERPT_LENGTH ? `${shown}…` : shown;
}
