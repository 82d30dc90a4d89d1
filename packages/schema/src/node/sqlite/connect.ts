// A SQLite file as a `Connection`.

import type { Limits } from "../../engines/limits.ts";
import type { Connection } from "../../source.ts";
import type { SqliteFile } from "./connection.ts";
import { startPool } from "./pool.ts";

export async function connectSqlite(path: string, limits: Limits, views?: SqliteFile["views"]): Promise<Connection> {
  const { relations, tables, rows, version, close } = startPool({ path, views }, limits);
  const select: Connection["rows"] = (sql, ...bounds) => rows({ sql, parameters: {} }, ...bounds);
  // SQLite checks a view only when it is used, so `relations` reads each one's columns now.
  await (views ? relations() : select("SELECT 1", 1)).catch((error) => close().then(() => Promise.reject(error)));
  return { engine: "sqlite", name: path, tables, rows: select, version, close };
}
