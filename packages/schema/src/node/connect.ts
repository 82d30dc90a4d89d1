// Connects to a path or URL with the right database engine, and loads only that engine's driver.
import { createReadStream, existsSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { InputError } from "@espalier/io";
import { explainFileError } from "@espalier/io/node";
import { type Limits, limitsOf, type QueryOptions } from "../engines/limits.ts";
import { splitStatements } from "../relations/statements.ts";
import type { Connection } from "../source.ts";
import { PARQUET_EXTENSION, parquetTables } from "./duckdb/parquet.ts";
import { connectSqlite } from "./sqlite/connect.ts";
import { NOT_A_DATABASE } from "./sqlite/file.ts";
import { isTableSource, listTableFiles } from "./table-files/files.ts";
import type { TableFileOptions } from "./table-files/load.ts";

export interface ConnectOptions extends QueryOptions, TableFileOptions {
  /** `CREATE VIEW` statements, whose views count as tables. The database must be SQLite, or table files. */
  readonly views?: { readonly text: string; readonly file?: string };
}

const KNOWN = "Name a SQLite, DuckDB, Parquet, CSV, TSV or .xlsx file, a folder of table files, or a postgres:// URL.";
/** Matches a URL or connection string, which may hold a password. */
const ADDRESS = /:\/\/|:.*@|\b(?:password|pwd)\s*=/is;

/** Opens a database read-only. */
export async function connect(location: string, options: ConnectOptions = {}): Promise<Connection> {
  const limits = limitsOf(options);
  const views = splitStatements(options.views?.text ?? "").length > 0 ? options.views : undefined;
  const refuseViews = (engine: string) => {
    const remedy = `Create the views in ${engine} itself, where they count as tables.`;
    if (views) throw new InputError(`a views file cannot be added to ${engine}.`, { file: views.file, remedy });
  };
  if (/^postgres(?:ql)?:\/\//i.test(location)) {
    refuseViews("PostgreSQL");
    return (await import("./postgres/connect.ts")).connectPostgres(location, limits);
  }
  if (ADDRESS.test(location) && !existsSync(location)) {
    // Only the scheme is quoted, since the rest may hold a password.
    const scheme = /^[\w+.-]+:\/\//.exec(location)?.[0];
    throw new InputError(scheme ? `a ${scheme} URL cannot be read.` : "this address cannot be read.", {
      remedy: KNOWN,
    });
  }
  const duckdb = async (format: "duckdb" | "parquet") => {
    refuseViews("DuckDB");
    return (await import("./duckdb/connect.ts")).connectDuckdb(location, format, limits);
  };
  if (await holdsParquet(location).catch((error) => Promise.reject(explainFileError(error, location))))
    return duckdb("parquet");
  if (isTableSource(location)) return connectTableFiles(location, { ...options, views }, limits);
  if (/\.(?:duckdb|ddb)$/i.test(location)) return duckdb("duckdb");

  // Try SQLite first, in its own process. Opening and closing the file here would release this process's locks on it.
  return connectSqlite(location, limits, views).catch(async (error) => {
    if (error.problem !== NOT_A_DATABASE) throw error;
    const start = (await buffer(createReadStream(location, { end: 11 }))).toString("latin1");
    if (start.startsWith("PAR1")) return duckdb("parquet");
    if (start.endsWith("DUCK")) return duckdb("duckdb");
    throw new InputError("this is no kind of database that can be read, or it is encrypted.", {
      file: location,
      remedy: KNOWN,
    });
  });
}

async function holdsParquet(location: string): Promise<boolean> {
  if (!statSync(location).isDirectory()) return PARQUET_EXTENSION.test(location);
  const hasOthers = await listTableFiles(location).then(Boolean, () => false);
  const hasParquet = parquetTables(location, hasOthers ? 0 : undefined).length > 0;
  if (!hasParquet || !hasOthers) return hasParquet;
  throw new InputError("this folder has both Parquet files and other table files.", {
    file: location,
    remedy: "Keep one kind in it, or name one file.",
  });
}

async function connectTableFiles(
  location: string,
  { encoding, scratch, views }: ConnectOptions,
  limits: Limits,
): Promise<Connection> {
  const files = await (await import("./table-files/index.ts")).loadTableFiles(location, { encoding, scratch });
  const sqlite = await connectSqlite(files.path, limits, views).catch((error) =>
    files.dispose().then(() => Promise.reject(error)),
  );
  return {
    ...sqlite,
    name: location,
    notes: () => files.notes,
    version: () => files.refresh().then(sqlite.version),
    close: () => sqlite.close().finally(files.dispose),
  };
}
