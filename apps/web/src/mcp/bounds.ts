// Keeps a result small enough for an agent's context.
import { InputError } from "@espalier/io";

export const MAX_RESULT_CHARACTERS = 40_000;
export const MAX_VALUE_CHARACTERS = 1000;

/**
 * A tool's result with a list of up to `items` items. `withItems(count)` builds it with the list cut to `count`, and
 * must add a note if it leaves any out.
 */
export interface Page {
  readonly items: number;
  withItems(count: number): Record<string, unknown>;
}

/** Builds the result with as many items as fit in `MAX_RESULT_CHARACTERS`. */
export function largestPage({ items, withItems }: Page): Record<string, unknown> {
  const fits = (count: number) => JSON.stringify(withItems(count)).length <= MAX_RESULT_CHARACTERS;
  if (fits(items)) return withItems(items);
  if (!fits(0)) {
    const problem = `the result has more than ${MAX_RESULT_CHARACTERS.toLocaleString("en")} characters.`;
    throw new InputError(problem, { remedy: "Ask for less at a time." });
  }
  let [fitting, tooMany] = [0, items];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    if (fits(middle)) fitting = middle;
    else tooMany = middle;
  }
  return withItems(fitting);
}

/** Cuts a long string to `MAX_VALUE_CHARACTERS`, and notes how much is missing. Other values are unchanged. */
export function clipped<Value>(value: Value): Value | string {
  if (typeof value !== "string" || value.length <= MAX_VALUE_CHARACTERS) return value;
  const start = value.slice(0, MAX_VALUE_CHARACTERS).replace(/\p{Surrogate}$/u, "");
  return `${start}… [${value.length - start.length} more characters]`;
}

/** An `omitted` field that says how much of a list is given, or no field if the list is complete. */
export const omission = (given: number, total: number, noun: string, remedy: string) =>
  given < total ? { omitted: `This gives ${given} of ${total} ${noun}. ${remedy}` } : {};
