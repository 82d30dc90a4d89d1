// Opens a SQLite file, with the user's views, as the database that lambda-calculus forms are run against.
import { isDeepStrictEqual } from "node:util";
import { displayName, readText } from "@espalier/io/node";
import { limitsOf, type QueryOptions } from "../../engines/limits.ts";
import { Catalog } from "../../relations/catalog.ts";
import type { Database } from "../../relations/database.ts";
import { startPool } from "./pool.ts";

export interface DatabaseOptions extends QueryOptions {
  /** The path of a views file. */
  readonly views?: string;
}

export interface OpenDatabase extends Database {
  /**
   * Returns a string that changes whenever the file may have, and updates `catalog`. Cheap enough for every question.
   */
  version(): Promise<string>;
  /** Ends the processes that run the queries. Until then, they keep the program alive. */
  close(): Promise<void>;
}

/** Opens a SQLite file read-only. Queries run without blocking the caller. */
export async function openDatabase(path: string, options: DatabaseOptions = {}): Promise<OpenDatabase> {
  const views = options.views ? { text: await readText(options.views), file: displayName(options.views) } : undefined;
  const pool = startPool({ path, views }, limitsOf(options));
  let catalog = new Catalog([]);
  let described: string | undefined;

  const version = async () => {
    const now = await pool.version();
    if (now === described) return now;
    const relations = await pool.relations();
    if (!isDeepStrictEqual(relations, catalog.relations)) catalog = new Catalog(relations);
    described = now;
    return now;
  };

  await version().catch((error) => pool.close().then(() => Promise.reject(error)));
  return {
    get catalog() {
      return catalog;
    },
    rows: (query, maxRows) => version().then(() => pool.rows(query, maxRows)),
    version,
    close: pool.close,
  };
}
