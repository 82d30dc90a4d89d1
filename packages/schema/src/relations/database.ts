import type { Catalog } from "./catalog.ts";

/** A value that a database stores. What JSON cannot carry whole is text: an integer past 2^53, a date, a blob in hexadecimal. */
export type Value = string | number;

/** One SQLite query. Every constant of the form is in `parameters`, and none is in `sql`. */
export interface Query {
  readonly sql: string;
  readonly parameters: Readonly<Record<string, Value>>;
}

export type Row = readonly (Value | null)[];

/** What answering needs of a database. `openDatabase` gives one in Node; a browser can bring its own SQLite. */
export interface Database {
  readonly catalog: Catalog;
  /** Rejects with an `InputError` when the query fails or passes a limit. `maxRows` overrides the limit on answers. */
  rows(query: Query, maxRows?: number): Promise<Row[]>;
  /** Changes whenever the data may have, and brings `catalog` up to date. */
  version?(): Promise<string>;
}
