import type { Catalog } from "./catalog.ts";
import type { Query } from "./compile/compile.ts";
import type { Value } from "./question.ts";

export type Row = readonly (Value | null)[];

/** What answering needs of a database. `openDatabase` gives one in Node; a browser can bring its own SQLite. */
export interface Database {
  readonly catalog: Catalog;
  /** Rejects with an `InputError` when the query fails or passes a limit. `maxRows` overrides the limit on answers. */
  rows(query: Query, maxRows?: number): Promise<Row[]>;
}
