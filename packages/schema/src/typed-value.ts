// Writes the SQL that turns a stored value into one of its column's type, with each engine's own functions.
import { type RawBuilder, sql } from "kysely";
import type { Column, Engine, Format } from "./schema.ts";
import { booleanSql } from "./types/booleans.ts";
import { dateSql } from "./types/date-sql.ts";
import { numberSql } from "./types/numbers.ts";
import type { Operand } from "./types/sql-text.ts";
import { textSql } from "./types/texts.ts";

/** A placeholder for the stored value in the conversion's SQL. It is NUL, which `literal` never writes. */
const HOLE = "\0";

/**
 * The SQL that reads a stored column as a value of its type, or as NULL where a value is blank or does not fit.
 * A column that needs no conversion is given back as it is, so that its index still serves.
 *
 * A number is a SQL number, and a boolean a SQL boolean. A code stays as it is stored. A date is a DATE or TIMESTAMP;
 * in SQLite it is the text `YYYY-MM-DD`, which may go on with a space and `HH:MM`, `HH:MM:SS` or `HH:MM:SS.SSS`.
 */
export function typedValue(stored: RawBuilder<unknown>, column: Column, engine: Engine): RawBuilder<unknown> {
  const converted = conversionSql({ sql: HOLE, stored: column.stored, engine }, column.format);
  if (converted === HOLE) return stored;
  const isLoose = converted.includes("||") && !/^CASE .* END$/s.test(converted);
  const pieces = (isLoose ? `(${converted})` : converted).split(HOLE);
  return sql.join(pieces.map(sql.raw), stored);
}

export function conversionSql(value: Operand, format: Format): string {
  switch (format.kind) {
    case "plain":
      return value.sql;
    case "cast":
      return `CAST(${value.sql} AS ${format.to})`;
    case "utc":
      return `(${value.sql} AT TIME ZONE 'UTC')`;
    case "text":
      return textSql(value, format);
    case "number":
      return numberSql(value, format);
    case "date":
      return dateSql(value, format);
    case "boolean":
      return booleanSql(value, format);
  }
}
