// Writes the message for a column that can be read in two ways, with the lines of the description file that would
// settle it.
import type { Refusal } from "../schema.ts";
import type { Doubt } from "../types/judgement.ts";

/** Writes text as a YAML scalar, in quotes unless it is plain words. A JSON string is valid YAML. */
const scalar = (text: string) => (/^\p{L}[\p{L}\w]*(?: \w+)*$/u.test(text) ? text : JSON.stringify(text));

/** Tells the user what to write in the description file. `settings` are alternatives, such as `format: day first`. */
export function remedyFor(table: string, column: string, settings: readonly string[], file = "the description file") {
  const lines = settings.map((setting) => `\`${scalar(column)}: { ${setting} }\``);
  return `${file}, among the columns of ${table}, write ${lines.join(" or ")}.`;
}

export function ambiguityOf(table: string, column: string, { problem, settings }: Doubt, file?: string): Refusal {
  const lines = settings.flatMap(Object.entries).map(([key, value]) => `${key}: ${scalar(value)}`);
  return { problem: `${table}.${column} ${problem}`, remedy: `In ${remedyFor(table, column, lines, file)}` };
}
