// Separates the data rows below a header from totals, repeated headers and footnotes.
import { isFigure } from "./figures.ts";
import { headsFigures } from "./header.ts";
import { filledCells, type Row, rowFault } from "./sheet.ts";
import { Totals } from "./totals.ts";

export interface RowSink {
  keep(row: Row): void;
  note(row: Row, what: string): void;
}

const MAX_FOOTNOTES = 30;
const COMMENT = /^#[ #]|^```/;
/** Matches text that looks like a note: `* estimated`, `(3 rows)` or `Source: a survey`. */
const REMARK = /^[*(©]|: /;
const SENTENCE = /^(?:\S+ ){3}/;

export class Body {
  readonly #totals = new Totals();
  /**
   * Rows not yet passed on: the latest data row, then any rows that count as footnotes if the sheet ends after them.
   */
  #held: Row[] = [];
  #previous: Row;
  /** The cell count allowed in a row of a text file. It exceeds the header's if most rows end in a separator. */
  readonly #maxCells: number;
  readonly #isOneColumn: boolean;
  readonly #firstColumn: number;

  constructor(
    private readonly header: Row,
    private readonly opening: readonly Row[],
    private readonly isText: boolean,
    private readonly sink: RowSink,
  ) {
    this.#previous = header;
    this.#isOneColumn = filledCells(header).length === 1;
    this.#firstColumn = header.cells.findIndex(Boolean);
    const lengths = opening.map((row) => row.cells.length).sort((a, b) => a - b);
    this.#maxCells = Math.max(header.cells.length, lengths[(lengths.length - 1) >> 1] ?? 0);
  }

  /** Takes the next row. The caller must skip blank ones. */
  add(row: Row): void {
    const followsGap = row.line > this.#previous.line + 1 && row.line > lastLineOf(this.#previous) + 1;
    this.#previous = row;
    if (this.#repeatsHeader(row)) {
      this.sink.note(row, "left out a repeated header");
      return;
    }
    if (this.isText) this.#checkLength(row);
    if (followsGap) this.#checkForNewTable(row);
    if (!this.#mayBeFootnote(row, followsGap)) this.#release(false);
    this.#held.push(row);
  }

  end(): void {
    const footnotes = this.#held.splice(1);
    const [last] = this.#held;
    if (last && REMARK.test(this.#loneCell(last) ?? "")) {
      const remedy = "Put an empty row above it if it is a note. If it is data, move it up.";
      throw rowFault(last, "this last row may be a note, which would be counted as data.", remedy);
    }
    this.#release(true);
    for (const row of footnotes) this.sink.note(row, "left out a footnote");
  }

  #release(isLast: boolean): void {
    for (const row of this.#held) {
      const verdict = this.#totals.judge(row, isLast && !this.#isOneColumn);
      if (verdict === "namesake") this.sink.note(row, "counted a row as data, though it is labelled like a total");
      if (verdict === "total") this.sink.note(row, "left out a total");
      else {
        this.#totals.add(row);
        this.sink.keep(row);
      }
    }
    this.#held = [];
  }

  #repeatsHeader({ cells }: Row): boolean {
    return !this.#isOneColumn && this.header.cells.every((heading, at) => heading === (cells[at] ?? ""));
  }

  #mayBeFootnote(row: Row, followsGap: boolean): boolean {
    if (this.#held.length > MAX_FOOTNOTES) return false;
    if (COMMENT.test(row.cells[0]) && row.cells.length < this.header.cells.length) return true;
    const cell = this.#loneCell(row);
    if (!cell) return false;
    const isSetApart = followsGap || this.#held.length > 1;
    const isBelowFigure = isFigure(this.#held[0]?.cells[this.#firstColumn]);
    const isProse = COMMENT.test(cell) || REMARK.test(cell) || SENTENCE.test(cell);
    return isSetApart ? isProse || isBelowFigure : isProse && isBelowFigure;
  }

  /** The text of a row's only cell, if that is in the first of several columns and is not a number or date. */
  #loneCell({ cells }: Row): string | undefined {
    const cell = cells[this.#firstColumn];
    return cells.findLastIndex(Boolean) !== this.#firstColumn || this.#isOneColumn || isFigure(cell) ? undefined : cell;
  }

  /** Rejects a row with too many cells: an unquoted separator shifts the later cells, even if the last is empty. */
  #checkLength(row: Row): void {
    const [{ length }, wanted] = [row.cells, this.header.cells.length];
    if (length <= wanted) return;
    const last = row.cells.findLastIndex(Boolean);
    if (last < wanted && (length <= this.#maxCells || last < wanted - 1)) return;
    const problem = `this row has ${length} cells, and the header in line ${this.header.line} has ${wanted}.`;
    throw rowFault(row, problem, "Quote any cell that holds the separator, or give each column a name.");
  }

  #checkForNewTable(row: Row): void {
    const filled = filledCells(row);
    if (filled.length < 2 || !filled.every((cell) => /\p{L}/u.test(cell))) return;
    const above = this.opening.filter(({ line }) => line < row.line);
    if (!headsFigures(row, above)) return;
    throw rowFault(row, "this looks like the header of a second table.", "Give each table its own file or sheet.");
  }
}

const lastLineOf = ({ line, cells, isNumber }: Row) => (isNumber ? line : line + cells.join("").split("\n").length - 1);
