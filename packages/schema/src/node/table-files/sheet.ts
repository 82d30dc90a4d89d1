// A grid of cells as a reader finds it, before anything is known of its header or its types.
import { InputError } from "@espalier/io";

export interface Row {
  /** The line of a text file, or the row number of a workbook's sheet. */
  readonly line: number;
  /** The cells' text, trimmed. An empty cell is "". */
  readonly cells: readonly string[];
  /** Which cells a workbook stores as numbers, so that a point in them is a decimal point. */
  readonly isNumber?: readonly boolean[];
}

/** Cells of one column that are merged into one. */
export interface Merge {
  readonly column: number;
  readonly firstLine: number;
  readonly lastLine: number;
}

export interface Batch {
  readonly rows: readonly Row[];
  /** The field separator of a text file. Undefined for a workbook. */
  readonly separator?: string;
  readonly merges?: readonly Merge[];
}

export interface Sheet {
  readonly file: string;
  /** The sheet's name in its workbook. Undefined for a text file. */
  readonly name?: string;
  readonly isHidden?: boolean;
  readonly batches: AsyncIterable<Batch>;
}

/** The most columns in a table. SQLite's limit is 2,000, and this leaves room for the columns that a query adds. */
export const MAX_COLUMNS = 1900;
/** The most bytes in one file, after decompression. */
export const MAX_FILE_SIZE = 2 ** 30;

export function tooLarge(file: string): InputError {
  const remedy = "Load it into SQLite, DuckDB or PostgreSQL, and name that database.";
  return new InputError("this file holds more than 1 GiB.", { file, remedy });
}

/** A sheet's name in messages: `shop.xlsx[Orders]` for a workbook, or just the path for a text file. */
export const placeOf = ({ file, name }: Pick<Sheet, "file" | "name">) =>
  name === undefined ? file : `${file}[${name}]`;

export const filledCells = (row: Row) => row.cells.filter(Boolean);

/** Makes an error that points to a row's line. The caller adds the file. */
export function rowFault(row: Row, problem: string, remedy: string): InputError {
  return new InputError(problem, { line: row.line, remedy });
}
