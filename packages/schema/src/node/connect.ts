// Chooses the engine for a path or URL.
import type { Connection } from "../source.ts";
import { limitsOf, type QueryOptions } from "./limits.ts";
import { connectSqlite } from "./sqlite/connect.ts";

export interface ConnectOptions extends QueryOptions {
  /** The encoding of a CSV or TSV file that is not UTF-8. */
  readonly encoding?: string;
}

export async function connect(location: string, options: ConnectOptions = {}): Promise<Connection> {
  return connectSqlite(location, limitsOf(options));
}
