// Splits text into rows of cells, whatever separates them.
import { InputError } from "../input-error.ts";

export interface RawRow {
  readonly line: number;
  /** Trimmed, and with a space for each line break or tab. */
  readonly cells: readonly string[];
  /** The row as it was written. */
  readonly source: string;
}

type RowSink = (row: RawRow) => void;

/** How many lines decide the separator. */
const OPENING_LINES = 20;

/**
 * A cell between tabs, and what ends it. In quotes it may hold tabs or line breaks, but not both: that is more likely two
 * rows with a stray quote in each, since most programs that write tabs quote nothing. The bounds spare the stack.
 */
const TAB_CELL = /((?:"[^"\t]*"){1,9999}|(?:"[^"\n]*"){1,9999}|[^\t\n]*)(\t|\n|$)/y;
export const QUOTED = /^(?:"[^"]*"){1,9999}$/;

/** In order of preference for a tie: the first is the least likely to occur inside a cell. */
export const SEPARATORS = ["\t", ";", ",", "|"];

export const CSV_OPTIONS = { record_delimiter: "\n", relax_quotes: true, relax_column_count: true, trim: true };

/** The separator that a first line of `sep=;` names, as Excel reads it. */
export const namedSeparator = (line: string) => SEPARATORS.find((each) => each === /^"?sep=(.)/i.exec(line)?.[1]);

export function unpairedQuotes(file: string, line: number, excerpt: string): InputError {
  const remedy = 'Enclose the whole cell in quotes, and write each quote inside it as "".';
  return new InputError("the quotes in this row do not pair up.", { file, line, excerpt, remedy });
}

/** The lines of `text` end in LF. */
export async function splitRows(text: string, file: string, extension: string, onRow: RowSink): Promise<void> {
  const separator = separatorOf(text, extension);
  if (separator === "\t") splitAtTabs(text, onRow);
  else await splitAt(separator, text, file, onRow);
}

/**
 * The separator that Excel's `sep=` names, or else the one that most opening lines have. These files may hold logical
 * forms, so commas inside brackets do not count.
 */
function separatorOf(text: string, extension: string): string {
  const opening = text.trimStart().split("\n", 10 * OPENING_LINES);
  const named = namedSeparator(opening[0]);
  if (named) return named;
  const bare = opening
    .filter((line) => line.trim())
    .slice(0, OPENING_LINES)
    .map((line) =>
      line
        .slice(0, 4000)
        .trimEnd()
        .replace(/"[^"\t]*"|\([^\t]*\)/g, ""),
    );
  const count = (separator: string) => bare.filter((line) => line.includes(separator)).length;
  if (extension !== "csv" && count("\t") > 0) return "\t";
  const found = SEPARATORS.reduce((best, separator) => (count(separator) > count(best) ? separator : best));
  return count(found) === 0 && extension === "csv" ? "," : found;
}

const tidy = (cell: string) => cell.trim().replace(/[\t\n]/g, " ");

/**
 * The tab-separated row at `start`, with its quotes kept. A CSV library would not do, since a quote here may be part of
 * the text.
 */
export function tabRowAt(text: string, start: number): { cells: string[]; end: number } {
  const cells: string[] = [];
  TAB_CELL.lastIndex = start;
  for (let after = "\t"; after === "\t"; ) {
    const match = TAB_CELL.exec(text) as RegExpExecArray;
    cells.push(match[1].trim());
    after = match[2];
  }
  return { cells, end: TAB_CELL.lastIndex };
}

function splitAtTabs(text: string, onRow: RowSink): void {
  for (let [start, line] = [0, 1]; start < text.length; line++) {
    if (text[start] === "\n") {
      start++;
      continue;
    }
    const { cells, end } = tabRowAt(text, start);
    const source = text.slice(start, end).replace(/\n$/, "");
    start = end;
    onRow({ line, cells: withoutSpreadsheetQuotes(cells).map(tidy), source });
    line += source.split("\n").length - 1;
  }
}

/**
 * Removes the quotes that a spreadsheet added. It quotes either the cells that need it, or all but the numbers. Other
 * quotes are kept.
 */
function withoutSpreadsheetQuotes(cells: readonly string[]): string[] {
  const filled = cells.filter(Boolean);
  const allQuoted = filled.every((cell, at) => QUOTED.test(cell) || (at > 0 && /^[-\d.,]+$/.test(cell)));
  return cells.map((cell) => {
    const inner = cell.slice(1, -1);
    return QUOTED.test(cell) && (allQuoted || /[",;\t\n]/.test(inner)) ? inner.replaceAll('""', '"') : cell;
  });
}

async function splitAt(delimiter: string, text: string, file: string, onRow: RowSink): Promise<void> {
  // Loaded late: most runs read no CSV.
  const { parse, CsvError } = await import("csv-parse/sync");
  let [start, line] = [0, 1];
  const takeLines = (count: number) => {
    const from = start;
    for (let taken = 0; taken < count; taken++) start = text.indexOf("\n", start) + 1 || text.length;
    line += count;
    return text.slice(from, start).replace(/\n$/, "");
  };
  try {
    parse(text, {
      ...CSV_OPTIONS,
      delimiter,
      on_record(record: string[], { lines }) {
        onRow({ line, cells: record.map(tidy), source: takeLines(lines + 1 - line) });
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? unpairedQuotes(file, line, takeLines(1)) : error;
  }
}
