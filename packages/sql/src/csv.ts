// Writes an answer as CSV, by RFC 4180. It is a separate entry point, because the CSV library needs Node.
import { spreadsheetCell } from "@espalier/io";
import { stringify } from "csv-stringify/sync";
import type { Answer } from "./answer.ts";

const ROWS_IN_A_CHUNK = 5000;

/**
 * Yields the headings and every row, in chunks. Text is always quoted, so that `"007"` differs from 7 and `""` from a
 * missing value. Text that a spreadsheet would run as a formula gets a leading `'`.
 */
export function* csvOf({ columns, rows }: Pick<Answer, "columns" | "rows">): Generator<string> {
  const options = {
    record_delimiter: "windows",
    quoted_string: true,
    // A row of one missing value would be a blank line, which readers skip.
    quoted_empty: columns.length === 1 || undefined,
    cast: { string: spreadsheetCell, boolean: String },
  } as const;
  yield stringify([columns], options);
  for (let at = 0; at < rows.length; at += ROWS_IN_A_CHUNK)
    yield stringify(rows.slice(at, at + ROWS_IN_A_CHUNK), options);
}
