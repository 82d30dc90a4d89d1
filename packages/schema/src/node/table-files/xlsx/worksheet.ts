// Streams the rows of one sheet of a workbook.
import { InputError } from "@espalier/io";
import type { Batch, Merge, Row } from "../sheet.ts";
import { type Archive, type Attributes, notWorkbook } from "./archive.ts";
import { formatNumber, isoTime, type NumberFormat } from "./number-format.ts";

/** The workbook-wide data that is needed to read a sheet's cells. */
export interface Lookups {
  readonly strings: readonly string[];
  /** The number format of each cell style, by the style's index. */
  readonly formats: readonly NumberFormat[];
  readonly startsIn1904: boolean;
}

/** Joins the runs of a rich-text string, leaving out the phonetic guides (`rPh`) of Japanese text. */
export class RichText {
  #text = "";
  #lastRun = "";

  close(name: string, text: string): void {
    if (name === "t") this.#text += this.#lastRun;
    if (name === "t" || name === "rPh") this.#lastRun = name === "t" ? text : "";
  }

  take(): string {
    const text = this.#text + this.#lastRun;
    this.#text = this.#lastRun = "";
    return tidyText(text);
  }
}

/** Decodes a workbook's escapes for control characters, such as `_x000D_`, normalises line ends, and trims. */
function tidyText(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n")
    .trim();
}

/** The column index in a cell reference: 0 for `A7`, and 26 for `AA7`. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; at < 3 && reference[at] >= "A"; at++) column = column * 26 + reference.charCodeAt(at) - 64;
  return column - 1;
}

export async function* readWorksheet(archive: Archive, part: string, lookups: Lookups): AsyncGenerator<Batch> {
  const rows: Row[] = [];
  const merges: Merge[] = [];
  const inline = new RichText();
  let row = { line: 0, cells: [] as string[], isNumber: [] as boolean[] };
  let cell: Attributes = {};
  let [column, value, hasFormula] = [-1, "", false];

  function textOfCell(): string {
    const { t: type = "n", s: style = 0 } = cell;
    if (type === "inlineStr") return inline.take();
    if (type === "str") return tidyText(value);
    if (!value && hasFormula) {
      const remedy = "Open the workbook in a spreadsheet program and save it, so that its formulas are worked out.";
      throw new InputError(`the formula in ${cell.r ?? "this row"} has no stored result.`, { line: row.line, remedy });
    }
    // An error such as #DIV/0! stays, so that it is not taken for an empty cell.
    if (!value || type === "e") return value;
    if (type === "b") return value === "1" || value === "true" ? "TRUE" : "FALSE";
    if (type === "d") return isoTime(value);
    if (type === "n") {
      if (/^\d{16,}$/.test(value) || !Number.isFinite(Number(value))) return value;
      return formatNumber(Number(value), lookups.formats[Number(style)] ?? { kind: "number" }, lookups.startsIn1904);
    }
    const shared = lookups.strings[Number(value)];
    if (shared === undefined) throw notWorkbook(archive.file);
    return shared;
  }

  const pieces = archive.stream(part, {
    open(name, attributes) {
      if (name === "c") {
        [cell, value, hasFormula] = [attributes, "", false];
        column = cell.r ? columnOf(cell.r) : column + 1;
      } else if (name === "row") {
        const line = Number(attributes.r ?? row.line + 1);
        if (!(line > row.line && Number.isSafeInteger(line))) throw notWorkbook(archive.file);
        [row, column] = [{ line, cells: [], isNumber: [] }, -1];
      } else if (name === "mergeCell") {
        const [, first, top, bottom] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attributes.ref ?? "") ?? [];
        if (top !== bottom) merges.push({ column: columnOf(first), firstLine: Number(top), lastLine: Number(bottom) });
      }
    },
    close(name, text) {
      if (name === "v") value = text;
      else if (name === "f") hasFormula = true;
      else if (name === "row") rows.push(row);
      else if (name !== "c") inline.close(name, text);
      else {
        const content = textOfCell();
        if (!content) return;
        while (row.cells.length < column) row.cells.push("");
        row.cells[column] = content;
        row.isNumber[column] = (cell.t ?? "n") === "n";
      }
    },
  });
  for await (const _ of pieces) yield { rows: rows.splice(0), merges: merges.splice(0) };
}
