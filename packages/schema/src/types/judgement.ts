// What the judges of a column's type are given, and what they decide.
import type { ColumnType, Engine, Format } from "../schema.ts";
import type { StoredColumn } from "../source.ts";
import type { Operand } from "./sql-text.ts";

/** A value that is not NULL, and about how many rows hold it or one like it. A blob's text is hexadecimal. */
export interface Cell {
  readonly text: string;
  readonly kind: "text" | "number" | "blob";
  readonly count: number;
}

/** The ways to read a column that a description can choose between, with the type that each implies. */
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

/** What the description file, or the key that a column refers to, says of it. */
export interface TypeSetting {
  readonly type?: ColumnType;
  readonly format?: keyof typeof READINGS;
  /** The one currency or other unit, such as `%` or `kg`, whose values are read. */
  readonly unit?: string;
}

/** All that is known of a column but its values. */
export interface Clues extends TypeSetting {
  readonly engine: Engine;
  readonly column: StoredColumn;
  readonly label: string;
  /** Whether this one column is the table's key, or a foreign key refers to it. */
  readonly isKey: boolean;
}

export interface Doubt {
  /** The rest of a sentence that starts with the column's name. */
  readonly problem: string;
  /** Any one of these, in the description file, settles it. */
  readonly settings: readonly TypeSetting[];
}

export interface Judgement {
  readonly type: ColumnType;
  readonly format: Format;
  /** Whether the format reads a cell that is not blank. */
  fits(cell: Cell): boolean;
  /**
   * A SQL condition that finds the strays. A stray is a value that could change this judgement, or that does not fit it.
   * Left out where the engine allows none.
   */
  strays?(value: Operand): string;
  /** Whether strays that differ only in their digits are alike. */
  readonly isByShape?: boolean;
  /** Set where the values can be read in two ways. */
  readonly doubt?: Doubt;
  /** Set where texts look like amounts or dates, whose order they lack. */
  readonly unsortable?: Doubt;
  /** Set where numbers may be a spreadsheet's dates. */
  readonly mayBeDays?: Doubt;
}

export const PLAIN = { kind: "plain" } as const;

export const WHITESPACE = " \t\n\r\u00a0\u202f";
const PADDING = new RegExp(`^[${WHITESPACE}]+|[${WHITESPACE}]+$`, "g");

export const trimmed = (text: string) => (text.trim() === text ? text : text.replace(PADDING, ""));

export const isBlank = ({ text }: Cell) => trimmed(text) === "";

/** What people write for "no value". It is a misfit, but says nothing about the column's type. */
const PLACEHOLDER =
  /^(?:|null|none|nil|n[/.]?a\.?|#n\/a|#[\w/]+[!?]|nan|unknown|tb[acd]|\\n|\p{Sc}? *[-–—?.]+ *\p{Sc}?|0000-00-00.*)$/iu;

export const isInformative = ({ text }: Cell) => !PLACEHOLDER.test(trimmed(text));

export const weightOf = (cells: readonly Cell[]) => cells.reduce((sum, { count }) => sum + count, 0);

export const shareOf = (cells: readonly Cell[], test: (cell: Cell) => boolean) =>
  weightOf(cells.filter(test)) / weightOf(cells);

export const distinct = <T>(items: readonly T[]) => [...new Set(items)].sort();

/** The white space that some of the cells start or end with. */
export function paddingOf(cells: readonly Cell[]): string {
  return distinct(cells.flatMap(({ text }) => [...(text.match(PADDING)?.join("") ?? "")])).join("");
}

/** Below this share, the values that contradict a reading are misfits, and not a second reading. */
const RARE = 0.05;

export function areRivals(first: readonly Cell[], second: readonly Cell[]): boolean {
  const [less, more] = [weightOf(first), weightOf(second)].sort((a, b) => a - b);
  return less > 0 && less >= RARE * more;
}

export const quoted = ({ text }: Cell) => JSON.stringify(trimmed(text));
