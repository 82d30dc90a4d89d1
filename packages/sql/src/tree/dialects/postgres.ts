import { sql } from "kysely";
import { caseClass, type DatePart, type Dialect, hasForeignLetters, likePattern, type Sql } from "./dialect.ts";

const field = (name: string) => (date: Sql) => sql`cast(extract(${sql.raw(name)} from ${date}) as integer)`;

const DATE_PARTS: Readonly<Record<DatePart, (date: Sql) => Sql>> = {
  year: field("year"),
  quarter: (date) => sql`to_char(${date}, 'YYYY-"Q"Q')`,
  month: (date) => sql`to_char(${date}, 'YYYY-MM')`,
  week: (date) => sql`cast(date_trunc('week', ${date}) as date)`,
  day: (date) => sql`cast(${date} as date)`,
  "month-of-year": field("month"),
  "day-of-month": field("day"),
  weekday: field("isodow"),
  hour: (date) => field("hour")(sql`cast(${date} as timestamp)`),
};

export const postgres: Dialect = {
  // PostgreSQL folds an unquoted name to lower case, so a name with capitals needs quotes.
  bareName: /^[a-z_][a-z\d_]*$/,
  hashesExists: true,
  hashesExpressions: true,
  hasNarrowIntegers: true,
  datePart: (part, date) => DATE_PARTS[part](date),
  instant: (date) => date,
  daysBetween: (later, earlier) => sql`((extract(epoch from ${later}) - extract(epoch from ${earlier})) / 86400)`,
  date: (text) => (text.includes(" ") ? sql`timestamp ${sql.lit(text)}` : sql`date ${sql.lit(text)}`),
  blob: (hex) => sql`decode(${sql.lit(hex)}, 'hex')`,
  // A bare NULL in the first two branches of a UNION would be typed as text, whatever the third holds.
  nullLike: ({ type }) =>
    type === "text" ? sql`null` : sql`cast(null as ${sql.raw(type === "date" ? type : "integer")})`,
  real: (number) => sql`1.0 * ${number}`,
  round: (number, places) => sql`round(${sql.join([sql`cast(${number} as numeric)`, ...(places ? [places] : [])])})`,
  median: (number) => sql`percentile_cont(0.5) within group (order by ${number})`,
  matches(text, pattern) {
    if (!hasForeignLetters(pattern)) return sql`${text} ilike ${likePattern(pattern)}`;
    const pieces = pattern.map((piece) => {
      if (typeof piece !== "string") return piece.wildcard === "%" ? ".*" : ".";
      return caseClass(piece) ?? piece.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
    });
    return sql`${text} ~ ${sql.lit(`^${pieces.join("")}$`)}`;
  },
};
