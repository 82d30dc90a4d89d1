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
  /** Left out for the engine's default. */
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
  /** The path or URL to print. It holds no password. */
  readonly name: string;
  tables(): Promise<StoredTable[]>;
  /**
   * Runs one query, which can change nothing. Numbers come as numbers, booleans as 1 and 0, and dates as ISO text.
   * Rejects with an `InputError` when the query fails or passes a limit. `maxRows` overrides the limit on answers,
   * and `timeLimitMs` shortens the limit on time.
   */
  rows(sql: string, maxRows?: number, timeLimitMs?: number): Promise<Row[]>;
  /** Changes whenever the data or the tables may have changed. It is cheap enough to ask before every query. */
  version(): Promise<string>;
  /** What was left out of table files, with file and line: titles, totals, and empty or hidden sheets. */
  notes?(): readonly string[];
  close(): Promise<void>;
}

export interface Source extends Pick<Connection, "engine" | "name" | "rows" | "version" | "notes" | "close"> {
  /**
   * The schema as it is now. The format, misfits and ambiguity of the `used` columns are judged from all their values,
   * and those of the others from a sample. It is the same object for as long as nothing in it changes.
   */
  schema(used?: readonly ColumnName[]): Promise<Schema>;
}
