import { InputError } from "../input-error.ts";
import { jsonRecords } from "./json-records.ts";
import { displayName, extensionOf, readText } from "./read.ts";
import { type RawRow, splitRows } from "./separated.ts";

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
  /** The row's trimmed cells, by column name. An empty optional cell is left out. */
  readonly cells: Record<Required, string> & Partial<Record<Optional, string>>;
  /** The row's original text, to quote in errors. */
  readonly source: string;
}

/** Limits on a file's characters and rows. They keep parsed rows, some forty times as large, within Node's heap. */
const MAX_TABLE_LENGTH = 2 ** 26;
const MAX_ROWS = 1_000_000;

/** How far down a header is looked for. */
const OPENING_ROWS = 20;

/** Reads separated values, with or without a header, or JSON objects. */
export async function readTable<Required extends string, Optional extends string = never>(
  path: string,
  columns: Columns<Required, Optional>,
): Promise<TableRow<Required, Optional>[]> {
  const [file, extension] = [displayName(path), extensionOf(path)];
  const text = (await readText(path, undefined, MAX_TABLE_LENGTH)).replace(/\r\n?/g, "\n");
  const layout = new Layout(columns, file);
  const rows: (RawRow & { readonly header?: Header })[] = [];
  const add = (row: (typeof rows)[number]) => {
    if (rows.push(row) <= MAX_ROWS) return;
    throw new InputError(`this file has more than ${MAX_ROWS} rows.`, { file, remedy: "Keep the rows that you need." });
  };

  if (/^(?:nd)?jsonl?$/.test(extension) || /^\s*(?:\[\s*)?\{\s*"/.test(text)) {
    for (const { line, fields, source } of jsonRecords(text, file)) {
      const row = { line, source, cells: Object.keys(fields) };
      const header = layout.headerOf(row);
      const cells = Object.entries(fields).map(([key, value], at) => {
        if (!header[at] || value === null) return "";
        if (typeof value === "object") throw layout.fault(row, `"${key}" is not text.`, "Write it as a string.");
        return String(value).trim();
      });
      add({ line, source, cells, header });
    }
    return rows.map((row) => layout.name(row, row.header as Header, "as keys of its object"));
  }

  await splitRows(text, file, extension, (row) => {
    const filled = row.cells.filter(Boolean);
    if (filled.length > 1 || (filled.length === 1 && !/^(?:#|```|sep=)/i.test(filled[0]))) add(row);
  });
  const { header, body } = layout.divide(rows);
  return body.map((row) => layout.name(row, header, `with ${extension === "csv" ? "a comma" : "a tab"} between them`));
}

/** The column that each cell of a row belongs to, if any. */
type Header = readonly (string | undefined)[];

const keyOf = (heading: string) =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");

const isWords = (cell = "") => /^\p{L}[\p{L}\p{N} ._-]*$/u.test(cell);

/** Finds the columns that a reader wants in the rows that a file has. */
class Layout<Required extends string, Optional extends string> {
  readonly #required: readonly string[];
  readonly #names: readonly string[];
  readonly #known: ReadonlyMap<string, string>;

  constructor(
    { required, optional = [], aliases = {} }: Columns<Required, Optional>,
    private readonly file: string,
  ) {
    this.#required = required;
    this.#names = [...required, ...optional];
    this.#known = new Map([...this.#names.map((name) => [name, name] as const), ...Object.entries(aliases)]);
  }

  /**
   * Maps a header row's cells to column names. If a row has both a column's name and an alias, the alias is ignored.
   */
  headerOf(row: RawRow): Header {
    const keys = row.cells.map(keyOf);
    const header = keys.map((key) => {
      const column = this.#known.get(key);
      return column === undefined || (column !== key && keys.includes(column)) ? undefined : column;
    });
    const twice = this.#names.find((name) => header.indexOf(name) !== header.lastIndexOf(name));
    if (!twice) return header;
    const rivals = row.cells.filter((_, at) => header[at] === twice);
    const problem = `both "${rivals[0]}" and "${rivals[1]}" could be the ${twice}.`;
    throw this.fault(row, problem, `Call one "${twice}", and the other something else.`);
  }

  /**
   * Splits rows into header and body. Skips titles above the header, and repeats of it where files were concatenated.
   */
  divide(rows: readonly RawRow[]): { header: Header; body: readonly RawRow[] } {
    const at = rows.slice(0, OPENING_ROWS).findIndex((row) => this.#isHeader(row));
    if (at < 0) {
      if (rows.length > 0) this.#refuseStrangeHeader(rows);
      return { header: this.#names, body: rows };
    }
    const header = this.headerOf(rows[at]);
    const isWhole = ({ cells }: RawRow) => this.#required.every((name) => cells[header.indexOf(name)]);
    const stray = rows.slice(0, at).find((row) => isWhole(row) && !row.cells[0].startsWith("#"));
    if (stray) {
      const problem = `this row stands above the header in line ${rows[at].line}.`;
      throw this.fault(stray, problem, 'Move it below the header, or start it with "#" if it is a title.');
    }
    const body = rows.slice(at + 1).filter((row) => {
      if (!this.#isHeader(row)) return true;
      if (this.headerOf(row).every((column, index) => column === header[index])) return false;
      throw this.fault(row, `this header differs from the one in line ${rows[at].line}.`, "Use one order of columns.");
    });
    return { header, body };
  }

  name(row: RawRow, header: Header, arrangement: string): TableRow<Required, Optional> {
    const { line, source } = row;
    const wanted = this.#required.join(" and ");
    if (row.cells.findLastIndex(Boolean) >= header.length) {
      const problem = `this row has ${row.cells.length} cells, where there should be ${header.length}.`;
      throw this.fault(row, problem, `Quote any cell that holds the separator, or add a header that names ${wanted}.`);
    }
    const cells: Record<string, string> = {};
    for (const [at, column] of header.entries()) if (column && row.cells[at]) cells[column] = row.cells[at];
    const missing = this.#required.find((name) => !cells[name]);
    if (missing) throw this.fault(row, `this line has no ${missing}.`, `Give each line its ${wanted}, ${arrangement}.`);
    return { file: this.file, line, cells: cells as TableRow<Required, Optional>["cells"], source };
  }

  fault({ line, source }: RawRow, problem: string, remedy: string): InputError {
    return new InputError(problem, { file: this.file, line, excerpt: source.replaceAll("\n", " "), remedy });
  }

  #isHeader({ cells }: RawRow): boolean {
    return this.#required.every((name) => this.#hasHeading(cells, name));
  }

  #hasHeading(cells: readonly string[], name: string): boolean {
    // Checking the length first avoids normalising long cells.
    return cells.some((cell) => cell.length < 40 && this.#known.get(keyOf(cell)) === name);
  }

  /** Refuses a first row that looks like a header with unknown names, which would otherwise be read as data. */
  #refuseStrangeHeader([first, ...others]: readonly RawRow[]): void {
    const headings = first.cells.filter(Boolean);
    if (headings.length < 2 || !headings.every(isWords)) return;
    const missing = this.#required.filter((name) => !this.#hasHeading(headings, name));
    const last = this.#required.length - 1;
    const standsOut = others.length > 0 && !others.some(({ cells }) => isWords(cells[last]));
    if (missing.length === this.#required.length && !standsOut) return;
    const remedy = `Start the file with a header that names ${this.#required.join(" and ")}.`;
    throw this.fault(first, `this looks like a header, but no column is called "${missing[0]}".`, remedy);
  }
}
