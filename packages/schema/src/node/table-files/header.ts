// Finds the header among a sheet's first rows, below any title or notes.
import { type CellKind, isFigure, kindOf } from "./figures.ts";
import { filledCells, type Row, rowFault } from "./sheet.ts";

/** How many of a sheet's first rows to pass to `findHeader`. */
export const OPENING_ROWS = 100;
/** How far down a header is looked for. */
const MAX_NOTE_ROWS = 30;

/**
 * Matches placeholders in a numeric column, which are not headings: a symbol, an error such as `#N/A`, `about 5` or a
 * word for "missing".
 */
const STAND_IN = /^\P{L}*$|^#|(?:^|\s)\d|^(?:n\/?a|null|nan|none|unknown|tbd|-?inf(?:inity)?)$/iu;

const isHeading = (cell = "") => kindOf(cell) === "words" && !STAND_IN.test(cell);
const spanOf = (row: Row) => row.cells.findLastIndex(Boolean) + 1;
const widthOf = (row: Row) => filledCells(row).length;
const hasFigures = (row: Row) => row.cells.some((cell) => isFigure(cell) && kindOf(cell) !== "year");
const isRemark = (row: Row) => /^#[ #]|^```|:$/.test(filledCells(row)[0]);
const middleOf = (numbers: number[]) => numbers.sort((a, b) => a - b)[numbers.length >> 1] ?? 0;

/** Returns the index of the header among `rows`, which are not blank. Throws if the header is ambiguous. */
export function findHeader(rows: readonly Row[], isText: boolean): number {
  const usualWidth = middleOf(rows.map(widthOf));
  const usualSpan = middleOf(rows.map(spanOf));
  // A title starts at the left, whereas a header may leave its first columns unnamed.
  let at = rows.findIndex((row) => widthOf(row) + (spanOf(row) >= usualSpan ? 0.5 : 0) > usualWidth / 2);
  for (let next = at + 1; next < Math.min(rows.length, MAX_NOTE_ROWS); next++) {
    if (endsNotes(rows, at, next)) at = next;
  }
  checkNotes(rows, at, isText);
  checkHeader(rows[at], rows.slice(at + 1));
  return at;
}

/** Whether the rows from `at` are notes, although they are wide enough for a header, and `next` is the header. */
function endsNotes(rows: readonly Row[], at: number, next: number): boolean {
  const [notes, row, below] = [rows.slice(at, next), rows[next], rows.slice(next + 1)];
  if (hasFigures(row) || isRemark(row)) return false;
  if (notes.every(isRemark) && (notes.length > 1 || headsFigures(row, below))) return true;
  const notesSpan = Math.max(...notes.map(spanOf));
  if (spanOf(row) <= notesSpan) return false;
  const followsGap = row.line > rows[next - 1].line + 1;
  if (followsGap && notes.length === 1 && widthOf(notes[0]) === 1) return true;
  const staysWider = below.length === 0 || middleOf(below.map(spanOf)) > notesSpan;
  return staysWider && (followsGap || notes.every((note) => widthOf(note) === 1 || isRemark(note)));
}

/** The columns that mostly hold figures, each with its commonest kind. */
function figureColumns(rows: readonly Row[]): { column: number; kind: CellKind }[] {
  return Array.from({ length: Math.max(0, ...rows.map(spanOf)) }).flatMap((_, column) => {
    const cells = rows.map((row) => row.cells[column]).filter(Boolean);
    const kinds = cells.filter(isFigure).map(kindOf).sort();
    return kinds.length > cells.length / 2 ? [{ column, kind: kinds[kinds.length >> 1] }] : [];
  });
}

/** Whether a row has words above each column of figures, and there is such a column. */
export function headsFigures(row: Row, rows: readonly Row[]): boolean {
  const cells = figureColumns(rows).map(({ column }) => row.cells[column]);
  return cells.length > 0 && cells.every(isHeading);
}

/** Throws if the rows above the header, which will be skipped, may be data. */
function checkNotes(rows: readonly Row[], at: number, isText: boolean): void {
  const [notes, header] = [rows.slice(0, at), rows[at]];
  const records = notes.filter((row) => widthOf(row) > 1 && !isRemark(row));
  if (at >= MAX_NOTE_ROWS || records.length > 2 || (at > 2 && at === rows.length - 1)) {
    const problem = "a wider table starts here, below what may be another table.";
    throw rowFault(header, problem, "Delete the rows above, or give each table its own file or sheet.");
  }
  // One column of names such as `Lee, Ann` looks just like a title above two columns.
  const title = notes.at(-1);
  const isBare = isText && title?.cells.length === 1 && title.line + 1 === header.line && !isRemark(title);
  if (isBare && !headsFigures(header, rows.slice(at + 1))) {
    const problem = `this row has ${header.cells.length} cells, and line ${title.line}, which may be the header, has 1.`;
    throw rowFault(header, problem, "Quote any cell that holds the separator, or put an empty line below the title.");
  }
}

function checkHeader(header: Row, body: readonly Row[]): void {
  // The header is really data if it has figures like those below it. A year or date may head another kind of column.
  const isLikeValues = figureColumns(body).flatMap(({ column, kind }) => {
    const own = kindOf(header.cells[column]);
    return own === "empty" ? [] : [own === kind || own === "number"];
  });
  if (isLikeValues.length > 0 && isLikeValues.every(Boolean)) {
    const remedy = "Start the table with a row of column names that are not just numbers.";
    throw rowFault(header, "this looks like a row of data, and there is no header above it.", remedy);
  }

  const [second, ...others] = body;
  if (second && isSecondHeader(second, header, others)) {
    const remedy = "Give the table one row of column names. If this row is data, move it down.";
    throw rowFault(second, `this looks like a second header row, after line ${header.line}.`, remedy);
  }
}

/** Whether the row after the header is a second header: units below column names, or column names below group names. */
function isSecondHeader(row: Row, header: Row, others: readonly Row[]): boolean {
  if (hasFigures(row)) return false;
  const columns = figureColumns(others).map(({ column }) => column);
  const isOnlyOverFigures = row.cells.every((cell, column) => !cell || columns.includes(column));
  if (isOnlyOverFigures && widthOf(header) > columns.length && !row.cells.some(isFigure)) return true;
  const hasWordsBelow = others.some(({ cells }) => columns.some((column) => isHeading(cells[column])));
  return headsFigures(row, others) && (widthOf(row) > widthOf(header) || !hasWordsBelow);
}
