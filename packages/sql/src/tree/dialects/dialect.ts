// The parts of SQL that differ between engines. Everything else that the compiler writes is standard SQL.
import { type RawBuilder, sql } from "kysely";
import type { DATE_PARTS } from "../query.ts";
import type { Typed } from "../typed.ts";

export type Sql = RawBuilder<unknown>;
export type DatePart = (typeof DATE_PARTS)[number];

/** A text to look for: single characters, and wildcards for any text or any one character. */
export type Pattern = readonly (string | { readonly wildcard: "%" | "_" })[];

export interface Dialect {
  /** Matches the identifiers that need no quotes. Keywords of SQLite and PostgreSQL are quoted regardless. */
  readonly bareName: RegExp;
  /** Whether the engine hashes a correlated EXISTS. If not, related rows are tested with IN. */
  readonly hashesExists: boolean;
  /** Whether the engine can hash a join on an expression. If not, the expression is first made a column. */
  readonly hashesExpressions: boolean;
  /** Whether multiplying two 32-bit columns fails when the product overflows 32 bits. */
  readonly hasNarrowIntegers: boolean;
  datePart(part: DatePart, date: Sql): Sql;
  /** Normalises a date, so that equal instants compare as equal. */
  instant(date: Sql): Sql;
  daysBetween(later: Sql, earlier: Sql): Sql;
  date(text: string): Sql;
  blob(hex: string): Sql;
  /** A NULL that can stand in a UNION for values like this one. */
  nullLike(value: Typed): Sql;
  /** Converts a dividend so that dividing it is not integer division. */
  real(number: Sql): Sql;
  round(number: Sql, digits?: Sql): Sql;
  median(number: Sql): Sql;
  /** Tests a text against a pattern, ignoring letter case. */
  matches(text: Sql, pattern: Pattern): Sql;
}

export function likePattern(pattern: Pattern): Sql {
  const isSpecial = (piece: Pattern[number]) => typeof piece === "string" && /[%_\\]/.test(piece);
  const pieces = pattern.map((piece) =>
    typeof piece !== "string" ? piece.wildcard : isSpecial(piece) ? `\\${piece}` : piece,
  );
  const text = sql.lit(pieces.join(""));
  return pattern.some(isSpecial) ? sql`${text} escape '\\'` : text;
}

/** A character class with all cases of a letter, such as `[éÉ]`. Undefined for a character that has no case. */
export function caseClass(character: string): string | undefined {
  const upper = character.toUpperCase();
  // A sigma has a second lower case at the end of a word.
  const cases = [character, character.toLowerCase(), upper, upper.toLowerCase(), `a${upper}`.toLowerCase().slice(1)];
  const letters = new Set(cases.filter((letter) => [...letter].length === 1));
  return letters.size > 1 ? `[${[...letters].join("")}]` : undefined;
}

/** Whether a pattern has non-ASCII letters, whose case LIKE ignores only in some engines and locales. */
export const hasForeignLetters = (pattern: Pattern) =>
  pattern.some((piece) => typeof piece === "string" && piece > "\x7f" && caseClass(piece));
