// Opens a DuckDB file, or Parquet files as views, so that SQL can write nothing and reach no other file.

import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { DuckDBInstance } from "@duckdb/node-api";
import { InputError } from "@espalier/io";
import { explainFileError } from "@espalier/io/node";
import { LOCK_WAIT_MS, locked, MEMORY_LIMIT_MB } from "../../engines/limits.ts";
import { quoteIdentifier, quoteText } from "../../quoting.ts";
import { localZone } from "../../types/time-zones.ts";
import { type Stamp, stampOf } from "../file-version.ts";
import { duckdb } from "./library.ts";
import { parquetTables } from "./parquet.ts";

/** A DuckDB file or a set of Parquet files, which can be opened and checked for changes. */
export interface Store {
  stamps(): Stamp[];
  open(): Promise<DuckDBInstance>;
}

const RETRY_MS = 100;

const SETTINGS = {
  autoinstall_known_extensions: "false",
  autoload_known_extensions: "false",
  memory_limit: `${MEMORY_LIMIT_MB}MiB`,
  // Turn off spilling to disk, which by default writes temporary files beside the database.
  temp_directory: "",
};

/** Escapes a path, since DuckDB reads every path as a glob. */
const asPattern = (path: string) => path.replace(/[*?[]/g, "[$&]");

/** The first line of DuckDB's error. The rest repeats the query, or suggests settings that the user cannot change. */
export const firstLine = (error: unknown) => (error as Error).message.split("\n")[0].replace(/[.!]$/, "");

export function databaseFile(file: string): Store {
  const path = resolve(file);
  const open = async (deadline: number): Promise<DuckDBInstance> => {
    try {
      return await seal(await duckdb.DuckDBInstance.create(path, { ...SETTINGS, access_mode: "READ_ONLY" }));
    } catch (error) {
      if (!/set lock|another process/.test(firstLine(error))) {
        const remedy = "Name a DuckDB database. One from a newer DuckDB needs a newer @duckdb/node-api.";
        throw new InputError(`DuckDB cannot open this file: ${firstLine(error)}.`, { file, remedy });
      }
      if (Date.now() > deadline) throw locked(file);
      return sleep(RETRY_MS).then(() => open(deadline));
    }
  };
  return { stamps: () => [stampOf(path, ".wal")], open: () => open(Date.now() + LOCK_WAIT_MS) };
}

export function parquetFiles(location: string): Store {
  const path = resolve(location);
  const tables = () => {
    try {
      return parquetTables(path);
    } catch (error) {
      throw explainFileError(error, location);
    }
  };
  const open = async () => {
    const found = tables();
    const views = found.map(({ name, files, isPartitioned, strayColumns }) => {
      // Partitions stay text, so that a code keeps its leading zeros.
      const patterns = files.map((file) => quoteText(asPattern(file)));
      const options = `union_by_name = true, hive_partitioning = ${isPartitioned}, hive_types_autocast = false`;
      const except = isPartitioned && strayColumns.length > 0 ? `EXCLUDE (${strayColumns.map(quoteIdentifier)})` : "";
      return `CREATE VIEW ${quoteIdentifier(name)} AS SELECT * ${except} FROM read_parquet([${patterns}], ${options});`;
    });
    const paths = found.flatMap(({ files }) => files.flatMap((file) => [file, asPattern(file)]));
    try {
      const instance = await duckdb.DuckDBInstance.create(":memory:", SETTINGS);
      return await seal(instance, `SET allowed_paths = [${paths.map(quoteText)}]; ${views.join(" ")}`);
    } catch (error) {
      const remedy = "Check that each file is whole, and that no two tables have one name.";
      throw new InputError(`this cannot be read as Parquet: ${firstLine(error)}.`, { file: location, remedy });
    }
  };
  const stamp = (file: string) => {
    const { text, ...rest } = stampOf(file);
    return { ...rest, text: `${file}:${text}` };
  };
  return { stamps: () => tables().flatMap(({ files }) => files.map(stamp)), open };
}

/** Runs `setup`, and then forbids access to other files and any change of settings. */
export async function seal(instance: DuckDBInstance, setup = ""): Promise<DuckDBInstance> {
  const session = await instance.connect();
  try {
    // Disable an optimiser that in DuckDB 2.0.0 gives wrong rows if two branches of a UNION ALL join a table to itself.
    const faulty = await session.runAndReadAll("SELECT name FROM duckdb_optimizers() WHERE name = 'common_subplan'");
    if (faulty.currentRowCount > 0) await session.run("SET disabled_optimizers = 'common_subplan'");
    await session.run(
      `${setup} SET GLOBAL TimeZone = '${localZone()}'; SET enable_external_access = false; SET lock_configuration = true`,
    );
    return instance;
  } catch (error) {
    instance.closeSync();
    throw error;
  } finally {
    session.closeSync();
  }
}
