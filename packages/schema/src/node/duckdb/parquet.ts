// Finds the tables in a Parquet file or a folder of them.
// In: a.parquet, b/year=2024/x.parquet, b/year=2025/y.parquet. Out: the table a, and the table b of two files.
import { readdirSync, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";

import { InputError } from "@espalier/io";

export interface ParquetTable {
  readonly name: string;
  readonly files: readonly string[];
  /** Whether the table has Hive partitions: folders such as `year=2024`, whose names give a column's value. */
  readonly isPartitioned: boolean;
  /** Columns to exclude, which DuckDB would make from `name=value` folders in the path above the table. */
  readonly strayColumns: readonly string[];
}

export const PARQUET_EXTENSION = /\.(?:parquet|parq|pq)$/i;
/** Matches the names that Spark, Arrow and DuckDB give to the part files and partition folders of one table. */
const PIECE = /^(?:part[-.]|data_)\d|=/;
/** The most levels of folders to search. It stops the search of a wrongly named folder, or one that links to itself. */
const DEEPEST = 6;

export function parquetTables(location: string, depth = DEEPEST): ParquetTable[] {
  const path = resolve(location);
  const table = (place: string, files: readonly string[]) => ({
    name: basename(place).replace(PARQUET_EXTENSION, ""),
    files,
    isPartitioned: files.some((file) => file.slice(place.length, -basename(file).length).includes("=")),
    strayColumns: place.split(sep).flatMap((part) => /^([^=]+)=[^=]*$/.exec(part)?.[1] ?? []),
  });
  if (!statSync(path).isDirectory()) return [table(path, [path])];
  const tables = entriesOf(path)
    .map((entry) => {
      const tooDeep: string[] = [];
      const files = filesIn(entry, depth, (folder) => tooDeep.push(folder));
      if (files.length === 0 || tooDeep.length === 0) return table(entry, files);
      const problem = `this is more than ${depth} folders deep, so its table would be read only in part.`;
      throw new InputError(problem, { file: tooDeep[0], remedy: "Move its files up, or out of the table's folder." });
    })
    .filter(({ files }) => files.length > 0);
  const isOneTable = tables.length > 0 && tables.every(({ name }) => PIECE.test(name));
  return isOneTable
    ? [
        table(
          path,
          tables.flatMap(({ files }) => files),
        ),
      ]
    : tables;
}

/** Lists a folder, without the unfinished and metadata files that Parquet writers name with a leading "." or "_". */
function entriesOf(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !/^\.|^_(?!.*\.parquet$)/.test(name));
  return names.sort().map((name) => join(folder, name));
}

function filesIn(path: string, depth: number, onTooDeep: (folder: string) => void): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return PARQUET_EXTENSION.test(path) ? [path] : [];
  if (depth > 0) return entriesOf(path).flatMap((entry) => filesIn(entry, depth - 1, onTooDeep));
  onTooDeep(path);
  return [];
}
