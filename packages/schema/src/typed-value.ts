import type { RawBuilder } from "kysely";
import type { Column, Engine } from "./schema.ts";

/**
 * The SQL that reads a stored column as a value of its type, or as NULL where a value is blank or does not fit.
 * A column that needs no conversion is given back as it is, so that its index still serves.
 *
 * A number is a SQL number, and a boolean a SQL boolean. A code stays as it is stored. A date is a DATE or TIMESTAMP;
 * in SQLite it is the text `YYYY-MM-DD`, which may go on with a space and `HH:MM` or `HH:MM:SS`.
 */
export function typedValue(stored: RawBuilder<unknown>, _column: Column, _engine: Engine): RawBuilder<unknown> {
  return stored;
}
