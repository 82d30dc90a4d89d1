// A SQLite file as a `Connection`.
import type { Connection } from "../../source.ts";
import type { Limits } from "../limits.ts";
import { startPool } from "./pool.ts";

export async function connectSqlite(path: string, limits: Limits): Promise<Connection> {
  const { tables, rows, version, close } = startPool({ path }, limits);
  const select: Connection["rows"] = (sql, ...bounds) => rows({ sql, parameters: {} }, ...bounds);
  await select("SELECT 1", 1).catch((error) => close().then(() => Promise.reject(error)));
  return { engine: "sqlite", name: path, tables, rows: select, version, close };
}
