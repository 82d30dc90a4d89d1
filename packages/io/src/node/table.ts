import { splitLines } from "../decode.ts";
import { InputError } from "../input-error.ts";
import { displayName, extensionOf, readText } from "./read.ts";

/** The columns of a table, in the order that a file without a header has them. */
export interface Columns<Required extends string, Optional extends string> {
  readonly required: readonly Required[];
  readonly optional?: readonly Optional[];
  /** Other names that a header may give a column, in lower case. */
  readonly aliases?: Readonly<Record<string, Required | Optional>>;
}

export interface TableRow<Required extends string, Optional extends string> {
  readonly file: string;
  readonly line: number;
  /** Trimmed. An empty optional cell is left out. */
  readonly cells: Record<Required, string> & Partial<Record<Optional, string>>;
  /** The whole line, for placing errors. */
  readonly source: string;
}

interface RawRow {
  readonly line: number;
  readonly cells: readonly string[];
}

interface NamedRow {
  readonly line: number;
  readonly entries: readonly (readonly [column: string | undefined, value: string])[];
}

type ColumnFinder = (heading: string) => string | undefined;

/** How far down a header is looked for, and how many lines decide the separator. */
const OPENING_LINES = 20;

/** Reads separated values, with or without a header, or JSON Lines. */
export async function readTable<Required extends string, Optional extends string = never>(
  path: string,
  columns: Columns<Required, Optional>,
): Promise<TableRow<Required, Optional>[]> {
  const file = displayName(path);
  const lines = splitLines(await readText(path));
  const { required, optional = [], aliases = {} } = columns;
  const names: readonly string[] = [...required, ...optional];
  const known = new Map([...names.map((name) => [name, name] as const), ...Object.entries(aliases)]);
  const columnOf: ColumnFinder = (heading) =>
    known.get(
      heading
        .trim()
        .toLowerCase()
        .replace(/[\s_-]+/g, " "),
    );

  const extension = extensionOf(path);
  const isJson = /^(?:nd)?jsonl?$/.test(extension) || /^\s*\{\s*"/.test(lines.find((line) => line.trim()) ?? "");
  const rows = isJson
    ? jsonRows(lines, file, columnOf)
    : nameCells(await separatedRows(lines, file, extension), file, columnOf, names, required);

  return rows.map(({ line, entries }) => {
    const source = lines[line - 1];
    const cells = Object.fromEntries(entries.filter(([column, value]) => column && value));
    const missing = required.find((name) => !(name in cells));
    if (!missing) return { file, line, cells, source };
    const layout = isJson ? "as keys of its object" : `with ${extension === "csv" ? "a comma" : "a tab"} between them`;
    const remedy = `Give each line its ${required.join(" and ")}, ${layout}.`;
    throw new InputError(`this line has no ${missing}.`, { file, line, excerpt: source, remedy });
  });
}

function jsonRows(lines: readonly string[], file: string, columnOf: ColumnFinder): NamedRow[] {
  return lines.flatMap((excerpt, index) => {
    if (!excerpt.trim()) return [];
    const line = index + 1;
    const fail = (problem: string, remedy: string) => new InputError(problem, { file, line, excerpt, remedy });
    let object: unknown;
    try {
      object = JSON.parse(excerpt);
    } catch {
      throw fail("this line is not valid JSON.", "Write one JSON object on each line.");
    }
    const entries = Object.entries(object ?? {}).map(([key, value]) => {
      const column = columnOf(key);
      if (column && value && typeof value === "object") throw fail(`"${key}" is not text.`, "Write it as a string.");
      return [column, column ? String(value ?? "").trim() : ""] as const;
    });
    return { line, entries };
  });
}

async function separatedRows(lines: readonly string[], file: string, extension: string): Promise<RawRow[]> {
  // Loaded late: most runs read no table.
  const { parse, CsvError } = await import("csv-parse/sync");
  const delimiter = separatorOf(lines, extension);
  const rows: RawRow[] = [];
  let line = 1;
  try {
    parse(lines.join("\n"), {
      delimiter,
      record_delimiter: "\n",
      quote: delimiter === "\t" ? false : '"',
      relax_quotes: true,
      relax_column_count: true,
      trim: delimiter !== "\t",
      on_record(record: string[], info) {
        const cells = record.map((cell) => cell.trim());
        rows.push({ line, cells: delimiter === "\t" ? withoutSpreadsheetQuotes(cells) : cells });
        line = info.lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const remedy = 'Enclose the whole cell in quotes, and write each quote inside it as "".';
    throw new InputError("the quotes in this row do not pair up.", { file, line, excerpt: lines[line - 1], remedy });
  }
  return rows.filter(({ cells }) => cells.some(Boolean) && !(isLone(cells) && cells[0].startsWith("#")));
}

/** The separator that most of the opening lines have outside quotes and brackets. The extension settles a tie. */
function separatorOf(lines: readonly string[], extension: string): string {
  const opening = lines.filter((line) => line.trim()).slice(0, OPENING_LINES);
  const bare = opening.map((line) => line.replace(/"[^"\t]*"|\([^\t]*\)/g, ""));
  const count = (separator: string) => bare.filter((line) => line.includes(separator)).length;
  if (extension !== "csv" && count("\t") > 0) return "\t";
  const separators = extension === "csv" ? [",", "\t", ";", "|"] : ["\t", ";", ",", "|"];
  return separators.reduce((best, separator) => (count(separator) > count(best) ? separator : best));
}

/** Between tabs, quotes are the user's own (a string constant), unless a spreadsheet had reason to add them. */
function withoutSpreadsheetQuotes(cells: readonly string[]): string[] {
  const isQuoted = (cell: string) => /^"[^"]*(?:""[^"]*)*"$/.test(cell);
  const allQuoted = cells.every((cell) => !cell || isQuoted(cell));
  return cells.map((cell) => {
    const inner = cell.slice(1, -1);
    return isQuoted(cell) && (allQuoted || /[",;]/.test(inner)) ? inner.replaceAll('""', '"').trim() : cell;
  });
}

const isLone = (cells: readonly string[]) => cells.filter(Boolean).length === 1;

function nameCells(
  rows: readonly RawRow[],
  file: string,
  columnOf: ColumnFinder,
  names: readonly string[],
  required: readonly string[],
): NamedRow[] {
  const isHeader = ({ cells }: RawRow) => required.every((name) => cells.some((cell) => columnOf(cell) === name));
  const at = rows.slice(0, OPENING_LINES).findIndex(isHeader);
  const header = at < 0 ? names : rows[at].cells.map(columnOf);
  const isTitle = ({ cells }: RawRow, index: number) => index < at && (isLone(cells) || cells[0].startsWith("sep="));
  return rows
    .filter((row, index) => !isTitle(row, index) && !isHeader(row))
    .map(({ line, cells }) => {
      if (cells.slice(header.length).some(Boolean)) {
        const remedy = `Quote any cell that holds the separator, or add a header that names ${required.join(" and ")}.`;
        const problem = `this row has ${cells.length} cells, where there should be ${header.length}.`;
        throw new InputError(problem, { file, line, excerpt: cells.join(" | "), remedy });
      }
      return { line, entries: cells.map((cell, index) => [header[index], cell] as const) };
    });
}
