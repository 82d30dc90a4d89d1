// Turns DuckDB's cells into values.
import type { DuckDBTypeId, DuckDBValue } from "@duckdb/node-api";
import { fromDecimal, toValue } from "../../engines/cells.ts";
import type { Value } from "../../relations/database.ts";
import { duckdb } from "./library.ts";

export function fromDuckdb(cell: DuckDBValue, type: DuckDBTypeId): Value | null {
  if (typeof cell === "boolean") return Number(cell);
  if (typeof cell === "number" && type === duckdb.DuckDBTypeId.FLOAT) return toValue(shortest(cell));
  if (cell === null || typeof cell !== "object") return toValue(cell);
  if (cell instanceof duckdb.DuckDBDecimalValue) return fromDecimal(String(cell));
  if (cell instanceof duckdb.DuckDBBlobValue) return toValue(cell.bytes);
  // Its own text is in this machine's time zone.
  if (cell instanceof duckdb.DuckDBTimestampTZValue) return String(new duckdb.DuckDBTimestampValue(cell.micros));
  return String(cell);
}

/** A four-byte 0.1 is 0.10000000149 in eight bytes. */
function shortest(float: number): number {
  return (
    [6, 7, 8, 9].map((digits) => Number(float.toPrecision(digits))).find((near) => Math.fround(near) === float) ?? float
  );
}
