import type { Catalog } from "./catalog.ts";

/**
 * A value from a database. Integers past 2^53, dates and blobs (in hexadecimal) are text, so that JSON loses nothing.
 */
export type Value = string | number;

/** One SQLite query. Every constant of the logical form is bound in `parameters`, and none is written in `sql`. */
export interface Query {
  readonly sql: string;
  readonly parameters: Readonly<Record<string, Value>>;
}

export type Row = readonly (Value | null)[];

/** The database that logical forms are run against. Use `openDatabase` in Node, or wrap a browser's own SQLite. */
export interface Database {
  readonly catalog: Catalog;
  /** Runs a query. Rejects with an `InputError` if it fails or exceeds a limit. `maxRows` overrides the row limit. */
  rows(query: Query, maxRows?: number): Promise<Row[]>;
  /** Returns a string that changes whenever the data may have changed, and brings `catalog` up to date. */
  version?(): Promise<string>;
}
