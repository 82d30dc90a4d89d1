/** Matches text that a spreadsheet would run as a formula. Apple Numbers also accepts the full-width signs. */
const FORMULA = /^\s*[-+=@－＋＝＠]/;

/** What starts like a formula but is harmless: a signed number, or signs alone. */
const INERT = /^\s*(?:[-+](?:\d+(?:[.,]\d+)*|\.\d+)(?:e[-+]?\d+)?%?\s*|[-+=@－＋＝＠][-+=@－＋＝＠\s]*)$/i;

/** Escapes a cell for CSV or TSV: text that a spreadsheet would run as a formula gets a leading `'`. */
export function spreadsheetCell(text: string): string {
  return FORMULA.test(text) && !INERT.test(text) ? `'${text}` : text;
}
