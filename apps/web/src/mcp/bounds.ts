// Keeps a result small enough for an agent's context.
import { InputError } from "@espalier/io";

export const MAX_RESULT_CHARACTERS = 40_000;
export const MAX_VALUE_CHARACTERS = 1000;

/** A result whose main list can be cut short. It must then say so itself. */
export interface Page {
  readonly items: number;
  withItems(count: number): Record<string, unknown>;
}

/** The result with as many of its items as fit. */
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

/** A long text with its end cut off, and a note of that in its place. */
export function clipped<Value>(value: Value): Value | string {
  if (typeof value !== "string" || value.length <= MAX_VALUE_CHARACTERS) return value;
  const start = value.slice(0, MAX_VALUE_CHARACTERS).replace(/\p{Surrogate}$/u, "");
  return `${start}… [${value.length - start.length} more characters]`;
}

/** The note for a list that was cut short, if it was. */
export const omission = (given: number, total: number, noun: string, remedy: string) =>
  given < total ? { omitted: `This gives ${given} of ${total} ${noun}. ${remedy}` } : {};
