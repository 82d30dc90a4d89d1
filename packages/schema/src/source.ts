// The two interfaces to a database. A `Connection` runs SQL and lists what the engine declares. A `Source` adds the
// inferred types, keys and names.
import type { Row } from "./relations/database.ts";
import type { ColumnName, Engine, ForeignKey, Schema, StoredType } from "./schema.ts";

export interface StoredColumn {
  readonly name: string;
  readonly stored: StoredType;
  /** The type as it was declared: `VARCHAR(20)`, `DATETIME`, or empty. */
  readonly declared: string;
  readonly isRequired: boolean;
  /** The column's collation. Undefined for the engine's default. */
  readonly collation?: string;
}

/** A table or view as its engine declares it. Names in keys are spelled as their tables and columns spell them. */
export interface StoredTable {
  readonly name: string;
  readonly namespace?: string;
  readonly storedName?: string;
  readonly isView: boolean;
  readonly columns: readonly StoredColumn[];
  readonly primaryKey: readonly string[];
  readonly uniques: readonly (readonly string[])[];
  readonly foreignKeys: readonly ForeignKey[];
}

export interface Connection {
  readonly engine: Engine;
  /** The database's path or URL, for display. It holds no password. */
  readonly name: string;
  tables(): Promise<StoredTable[]>;
  /**
   * Runs one read-only query. Numbers come as numbers, booleans as 1 and 0, and dates as ISO text. Rejects with an
   * `InputError` if the query fails or exceeds a limit. `maxRows` overrides the row limit, and `timeLimitMs` can
   * shorten the time limit.
   */
  rows(sql: string, maxRows?: number, timeLimitMs?: number): Promise<Row[]>;
  /**
   * Returns a string that changes whenever the data or tables may have. It is cheap enough to call before every query.
   */
  version(): Promise<string>;
  /**
   * Notes for the user, such as the titles, totals and sheets that were left out of table files, with file and line.
   */
  notes?(): readonly string[];
  close(): Promise<void>;
}

export interface Source extends Pick<Connection, "engine" | "name" | "rows" | "version" | "notes" | "close"> {
  /**
   * Infers the current schema. The `used` columns' formats, invalid values and ambiguities come from all their values,
   * and the other columns' from a sample. Returns the same object for as long as nothing in it changes.
   */
  schema(used?: readonly ColumnName[]): Promise<Schema>;
}
