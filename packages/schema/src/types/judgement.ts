// The inputs and results of inferring a column's type, and helpers that the `judge` functions share.
import type { ColumnType, Engine, Format } from "../schema.ts";
import type { StoredColumn } from "../source.ts";
import type { Operand } from "./sql-text.ts";

/** A value that is not NULL, and about how many rows hold it or one like it. A blob's text is hexadecimal. */
export interface Cell {
  readonly text: string;
  readonly kind: "text" | "number" | "blob";
  readonly count: number;
}

/** The values of a column's `format` setting in the description file, each with the type that it implies. */
export const READINGS = {
  "day first": "date",
  "month first": "date",
  "year first": "date",
  "unix seconds": "date",
  "unix milliseconds": "date",
  "day number": "date",
  "decimal point": "number",
  "decimal comma": "number",
} as const;

/** A column's type settings, from the description file or from the key that the column refers to. */
export interface TypeSetting {
  readonly type?: ColumnType;
  readonly format?: keyof typeof READINGS;
  /** The currency or unit to read, such as `%` or `kg`. Values in any other unit count as invalid. */
  readonly unit?: string;
}

/** Everything that is known about a column, apart from its values. */
export interface Clues extends TypeSetting {
  readonly engine: Engine;
  readonly column: StoredColumn;
  readonly label: string;
  /** Whether this one column is the table's key, or a foreign key refers to it. */
  readonly isKey: boolean;
}

export interface Doubt {
  /** What is ambiguous about the column, worded to follow its name: "holds 03/04/2024, so its dates may be...". */
  readonly problem: string;
  /** Alternative settings for the description file, any one of which removes the ambiguity. */
  readonly settings: readonly TypeSetting[];
}

export interface Judgement {
  readonly type: ColumnType;
  readonly format: Format;
  /** Whether a non-blank cell is valid in this format. */
  fits(cell: Cell): boolean;
  /**
   * Writes a SQL condition that finds the "strays": values that do not fit this judgement, or that could change it.
   * Undefined if the engine's own type rules them out.
   */
  strays?(value: Operand): string;
  /** Whether a scan may group values that differ only in their digits, and fetch just two of each group. */
  readonly isByShape?: boolean;
  /** Set where the values can be read in two ways. */
  readonly doubt?: Doubt;
  /** Set if the column is text that looks like amounts or dates, but would not sort as they do. */
  readonly unsortable?: Doubt;
  /** Set where numbers may be a spreadsheet's dates. */
  readonly mayBeDays?: Doubt;
}

export const PLAIN = { kind: "plain" } as const;

export const WHITESPACE = " \t\n\r\u00a0\u202f";
const PADDING = new RegExp(`^[${WHITESPACE}]+|[${WHITESPACE}]+$`, "g");

export const trimmed = (text: string) => (text.trim() === text ? text : text.replace(PADDING, ""));

export const isBlank = ({ text }: Cell) => trimmed(text) === "";

/**
 * Matches what people write for "no value", such as "n/a". These values are ignored when a column's type is guessed.
 */
const PLACEHOLDER =
  /^(?:|null|none|nil|n[/.]?a\.?|#n\/a|#[\w/]+[!?]|nan|unknown|tb[acd]|\\n|\p{Sc}? *[-–—?.]+ *\p{Sc}?|0000-00-00.*)$/iu;

export const isInformative = ({ text }: Cell) => !PLACEHOLDER.test(trimmed(text));

export const weightOf = (cells: readonly Cell[]) => cells.reduce((sum, { count }) => sum + count, 0);

export const shareOf = (cells: readonly Cell[], test: (cell: Cell) => boolean) =>
  weightOf(cells.filter(test)) / weightOf(cells);

export const distinct = <T>(items: readonly T[]) => [...new Set(items)].sort();

/** The whitespace characters that occur at the start or end of any cell. */
export function paddingOf(cells: readonly Cell[]): string {
  return distinct(cells.flatMap(({ text }) => [...(text.match(PADDING)?.join("") ?? "")])).join("");
}

/** A rival format needs this share of the commoner format's rows to make a column ambiguous. Fewer are just invalid. */
const RARE = 0.05;

export function areRivals(first: readonly Cell[], second: readonly Cell[]): boolean {
  const [less, more] = [weightOf(first), weightOf(second)].sort((a, b) => a - b);
  return less > 0 && less >= RARE * more;
}

export const quoted = ({ text }: Cell) => JSON.stringify(trimmed(text));
