// DuckDB's dialect is PostgreSQL's, with these differences.
import { sql } from "kysely";
import { type Dialect, likePattern } from "./dialect.ts";
import { postgres } from "./postgres.ts";

export const duckdb: Dialect = {
  ...postgres,
  // DuckDB reserves more words with each release, so only short aliases are left unquoted.
  bareName: /^(?!at$)[a-z]{1,2}\d*$/,
  datePart(part, date) {
    if (part === "month") return sql`strftime(${date}, '%Y-%m')`;
    if (part === "quarter") return sql`(strftime(${date}, '%Y-Q') || quarter(${date}))`;
    return postgres.datePart(part, date);
  },
  blob: (hex) => sql`unhex(${sql.lit(hex)})`,
  nullLike: () => sql`null`,
  real: (number) => number,
  round: (number, places) => sql`round(${sql.join(places ? [number, places] : [number])})`,
  // Cast to double, because DuckDB cuts the median of decimals to their scale.
  median: (number) => sql`median(cast(${number} as double))`,
  matches: (text, pattern) => sql`${text} ilike ${likePattern(pattern)}`,
};
