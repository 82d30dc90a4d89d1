import { spreadsheetCell } from "@espalier/io";
import { stringify } from "csv-stringify/sync";

/** Lines of tab-separated values. A spreadsheet opens each cell as the text that it is, never as a formula. */
export function formatTsv(rows: (readonly (string | number)[])[]): string {
  return stringify(rows, { delimiter: "\t", cast: { string: spreadsheetCell }, eof: false });
}
