// What the engines spell differently. Everything else that the compiler writes is standard SQL.
import { type RawBuilder, sql } from "kysely";
import type { DATE_PARTS } from "../query.ts";
import type { Typed } from "../typed.ts";

export type Sql = RawBuilder<unknown>;
export type DatePart = (typeof DATE_PARTS)[number];

/** A text to look for: single characters, and wildcards for any text or any one character. */
export type Pattern = readonly (string | { readonly wildcard: "%" | "_" })[];

export interface Dialect {
  /** The names that need no quotes, apart from the keywords of SQLite and PostgreSQL. */
  readonly bareName: RegExp;
  /** Whether the engine hashes a correlated EXISTS. If not, related rows are tested with IN. */
  readonly hashesExists: boolean;
  /** Whether it can hash a join on an expression. If not, the expression is first made a column. */
  readonly hashesExpressions: boolean;
  /** Whether the product of two 32-bit columns fails when it passes 32 bits. */
  readonly hasNarrowIntegers: boolean;
  datePart(part: DatePart, date: Sql): Sql;
  /** A date in a form that is equal for equal instants. */
  instant(date: Sql): Sql;
  daysBetween(later: Sql, earlier: Sql): Sql;
  date(text: string): Sql;
  blob(hex: string): Sql;
  /** A NULL that can stand in a UNION for values like this one. */
  nullLike(value: Typed): Sql;
  /** A dividend that makes the division real. */
  real(number: Sql): Sql;
  round(number: Sql, digits?: Sql): Sql;
  median(number: Sql): Sql;
  /** A test that ignores letter case. */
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

/** Both cases of a letter, in brackets. Undefined for a character that has no case. */
export function caseClass(character: string): string | undefined {
  const upper = character.toUpperCase();
  // A sigma has a second lower case at the end of a word.
  const cases = [character, character.toLowerCase(), upper, upper.toLowerCase(), `a${upper}`.toLowerCase().slice(1)];
  const letters = new Set(cases.filter((letter) => [...letter].length === 1));
  return letters.size > 1 ? `[${[...letters].join("")}]` : undefined;
}

/** LIKE ignores the case of these only in some engines and locales. */
export const hasForeignLetters = (pattern: Pattern) =>
  pattern.some((piece) => typeof piece === "string" && piece > "\x7f" && caseClass(piece));
