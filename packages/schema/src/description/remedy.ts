// Words a doubt about a column, with the lines of the description file that would settle it.
import type { Column } from "../schema.ts";
import type { Judgement } from "../types/judgement.ts";

/** A JSON string is a YAML string too. */
const scalar = (text: string) => (/^\p{L}[\p{L}\w]*(?: \w+)*$/u.test(text) ? text : JSON.stringify(text));

export function ambiguityOf(
  table: string,
  column: string,
  { problem, settings }: NonNullable<Judgement["doubt"]>,
  file = "the description file",
): Column["ambiguity"] {
  const lines = settings
    .flatMap(Object.entries)
    .map(([key, value]) => `${scalar(column)}: { ${key}: ${scalar(value)} }`);
  return {
    problem: `${table}.${column} ${problem}`,
    remedy: `In ${file}, among the columns of ${table}, write ${lines.map((line) => `\`${line}\``).join(" or ")}.`,
  };
}
