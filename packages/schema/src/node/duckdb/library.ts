// Loads DuckDB, which is an optional peer dependency.
import { createRequire } from "node:module";
import type * as Api from "@duckdb/node-api";
import { loadOptional } from "@espalier/io/node";

const PACKAGE = {
  name: "@duckdb/node-api",
  neededBy: "a DuckDB or Parquet file",
  remedy: 'Run "npm install @duckdb/node-api" where Espalier is installed.',
};

export const duckdb: typeof Api = loadOptional(PACKAGE, () => createRequire(import.meta.url)("@duckdb/node-api"));
