/** Apple Numbers takes the full-width signs for the plain ones. */
const FORMULA = /^\s*[-+=@－＋＝＠]/;

/** What starts like a formula but is harmless: a signed number, or signs alone. */
const INERT = /^\s*(?:[-+](?:\d+(?:[.,]\d+)*|\.\d+)(?:e[-+]?\d+)?%?\s*|[-+=@－＋＝＠][-+=@－＋＝＠\s]*)$/i;

/** A cell for CSV or TSV. What a spreadsheet would run as a formula gets a leading `'`, and all else stays as it is. */
export function spreadsheetCell(text: string): string {
  return FORMULA.test(text) && !INERT.test(text) ? `'${text}` : text;
}
