// Streams the rows of a CSV or TSV file of any length.
import { countLineFeeds, type TextOptions } from "../decode.ts";
import { InputError } from "../input-error.ts";
import { displayName, extensionOf, readLineBatches } from "./read.ts";
import { CSV_OPTIONS, namedSeparator, QUOTED, SEPARATORS, tabRowAt, unpairedQuotes } from "./separated.ts";

export interface SeparatedRow {
  readonly line: number;
  /** Trimmed, and with LF for each line break. */
  readonly cells: readonly string[];
}

export interface RowBatch {
  readonly separator: string;
  /** Blank lines are left out. */
  readonly rows: readonly SeparatedRow[];
}

/** Without a limit, a quote that never closes would take in the rest of the file. */
export const MAX_ROW_LENGTH = 2 ** 22;

/** How many characters decide the separator. */
const OPENING_LENGTH = 2 ** 16;

const QUOTED_CELL = new RegExp(`(?<=(?:^|[${SEPARATORS.join("")}\n]) ?)"(?:[^"]|"")*"`, "g");

export async function* readRows(path: string, options?: TextOptions): AsyncGenerator<RowBatch> {
  let splitter: Splitter | undefined;
  let text = "";
  const split = async (isLast: boolean): Promise<RowBatch> => {
    if (!splitter) {
      const named = namedSeparator(text);
      if (named) text = text.slice(text.indexOf("\n"));
      splitter = new Splitter(displayName(path), named ?? likeliestSeparator(text, extensionOf(path)));
    }
    const batch = { separator: splitter.separator, rows: await splitter.split(text, isLast) };
    text = "";
    return batch;
  };
  let linesRead = 0;
  for await (const lines of readLineBatches(path, options)) {
    const long = lines.findIndex((line) => line.length > MAX_ROW_LENGTH);
    if (long >= 0) throw tooLong(displayName(path), linesRead + long + 1);
    linesRead += lines.length;
    text += `${lines.join("\n")}\n`;
    if (splitter || text.length >= OPENING_LENGTH) yield split(false);
  }
  yield split(true);
}

/**
 * The separator that occurs in the longest run of consecutive rows. Another may occur in notes and in cells, but seldom
 * in the header between them.
 */
function likeliestSeparator(text: string, extension: string): string {
  const rows = text
    .slice(0, OPENING_LENGTH)
    .replace(QUOTED_CELL, "x")
    .split("\n")
    .filter((row) => row.trim());
  const support = (separator: string) => {
    let [run, longest] = [0, 0];
    for (const row of rows) {
      run = row.includes(separator) ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  };
  const found = SEPARATORS.reduce((best, separator) => (support(separator) > support(best) ? separator : best));
  const isOneColumn = support(found) < 2 && !rows[0]?.includes(found);
  return isOneColumn ? (extension === "csv" ? "," : "\t") : found;
}

/** Takes text in pieces that end in LF, and gives the rows that are complete. */
class Splitter {
  /** The text from the start of the next row, which is in `#line`. */
  #held = "";
  #start = 0;
  #line = 1;
  #width = 0;
  #rows: SeparatedRow[] = [];
  #parse?: CsvParser;

  constructor(
    readonly file: string,
    readonly separator: string,
  ) {}

  async split(text: string, isLast: boolean): Promise<SeparatedRow[]> {
    this.#held = this.#held.slice(this.#start) + text;
    this.#start = 0;
    this.#rows = [];
    if (this.separator === "\t") this.#splitAtTabs(isLast);
    else await this.#splitCsv(text, isLast);
    if (this.#held.length - this.#start > MAX_ROW_LENGTH) throw tooLong(this.file, this.#line);
    return this.#rows;
  }

  #splitAtTabs(isLast: boolean): void {
    const text = this.#held;
    // A quoted line break may be waiting for its closing quote, though never across a tab.
    const isSettled = isLast || !text.includes('"');
    const settled = isSettled ? text.length : Math.max(text.lastIndexOf("\t"), text.length - MAX_ROW_LENGTH / 2);
    while (this.#start < text.length) {
      const { cells, end } = tabRowAt(text, this.#start);
      if (end > settled) return;
      // An unclosed quote is taken as part of the text, unless its row has too few cells.
      const hasOpenQuote = cells.some((cell) => cell[0] === '"' && !cell.replaceAll('""', "").includes('"', 1));
      if (hasOpenQuote && cells.length < this.#width) throw this.#unpaired();
      this.#take(cells.map((cell) => (QUOTED.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell)));
    }
  }

  async #splitCsv(text: string, isLast: boolean): Promise<void> {
    this.#parse ??= await csvParser(this.separator);
    const { records, hasFailed } = await this.#parse(text, isLast);
    for (const cells of records) {
      // The parser forgives a stray quote, and so would join the lines up to the next quote into one cell.
      const joined = cells.find((cell) => cell[0] === '"' && cell.includes("\n"));
      if (joined && !this.#held.includes(`"${joined.replaceAll('"', '""')}"`, this.#start)) throw this.#unpaired();
      this.#take(cells);
    }
    if (hasFailed) throw this.#unpaired();
  }

  #take(cells: string[]): void {
    const line = this.#line;
    let lines = 1;
    for (let at = 0; at < cells.length; at++) {
      lines += countLineFeeds(cells[at]);
      cells[at] = cells[at].trim();
    }
    for (let taken = 0; taken < lines; taken++) this.#start = this.#held.indexOf("\n", this.#start) + 1;
    this.#line += lines;
    if (cells.length === 1 && !cells[0]) return;
    this.#width = cells.length;
    this.#rows.push({ line, cells });
  }

  #unpaired(): InputError {
    return unpairedQuotes(this.file, this.#line, this.#held.slice(this.#start).split("\n", 1)[0]);
  }
}

function tooLong(file: string, line: number): InputError {
  const remedy = "Look for a quote that never closes, or shorten the row.";
  return new InputError(`this row is longer than ${MAX_ROW_LENGTH} characters.`, { file, line, remedy });
}

type CsvParser = (text: string, isLast: boolean) => Promise<{ records: string[][]; hasFailed: boolean }>;

async function csvParser(delimiter: string): Promise<CsvParser> {
  const { Parser } = await import("csv-parse");
  const parser = new Parser({ ...CSV_OPTIONS, delimiter }).on("error", () => {});
  const records: string[][] = [];
  // Reading the stream would lose the records before a fault, and `on_record` doubles the time.
  parser.push = (record) => record === null || records.push(record) > 0;
  return (text, isLast) =>
    new Promise((resolve) => {
      const done = (error?: Error | null) => resolve({ records: records.splice(0), hasFailed: Boolean(error) });
      if (isLast) parser.end(text, done);
      else parser.write(text, done);
    });
}
