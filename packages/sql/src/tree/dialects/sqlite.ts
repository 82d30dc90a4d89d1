// SQLite's dialect. SQLite has no date type, so dates are handled as ISO text.
import { sql } from "kysely";
import { caseClass, type DatePart, type Dialect, hasForeignLetters, likePattern, type Sql } from "./dialect.ts";

const digits = (date: Sql, start: number, length: number) =>
  sql`cast(substr(${date}, ${sql.lit(start)}, ${sql.lit(length)}) as integer)`;

const DATE_PARTS: Readonly<Record<DatePart, (date: Sql) => Sql>> = {
  year: (date) => digits(date, 1, 4),
  quarter: (date) => sql`(substr(${date}, 1, 4) || '-Q' || ((${digits(date, 6, 2)} + 2) / 3))`,
  month: (date) => sql`substr(${date}, 1, 7)`,
  week: (date) => sql`date(${date}, '-6 days', 'weekday 1')`,
  day: (date) => sql`substr(${date}, 1, 10)`,
  "month-of-year": (date) => digits(date, 6, 2),
  "day-of-month": (date) => digits(date, 9, 2),
  weekday: (date) => sql`((strftime('%w', ${date}) + 6) % 7 + 1)`,
  hour: (date) => digits(date, 12, 2),
};

export const sqlite: Dialect = {
  bareName: /^[a-z_]\w*$/i,
  hashesExists: false,
  hashesExpressions: false,
  hasNarrowIntegers: false,
  datePart: (part, date) => DATE_PARTS[part](date),
  instant: (date) => sql`julianday(${date})`,
  daysBetween: (later, earlier) => sql`((unixepoch(${later}) - unixepoch(${earlier})) / 86400.0)`,
  date: (text) => sql.lit(text),
  blob: (hex) => sql`x${sql.lit(hex)}`,
  nullLike: () => sql`null`,
  real: (number) => sql`1.0 * ${number}`,
  round: (number, places) => sql`round(${sql.join(places ? [number, places] : [number])})`,
  median: (number) => sql`median(${number})`,
  matches(text, pattern) {
    if (!hasForeignLetters(pattern)) return sql`${text} like ${likePattern(pattern)}`;
    const pieces = pattern.map((piece) => {
      if (typeof piece !== "string") return piece.wildcard === "%" ? "*" : "?";
      return caseClass(piece) ?? piece.replace(/[*?[]/, "[$&]");
    });
    return sql`${text} glob ${sql.lit(pieces.join(""))}`;
  },
};
