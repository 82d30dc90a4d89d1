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
  return String(cell instanceof duckdb.DuckDBTimestampTZValue ? localTimeOf(cell.micros) : cell);
}

/**
 * Converts an instant to local time, with the UTC offset of that date. DuckDB's library would use today's offset, even
 * across a daylight saving change. An infinity is left unshifted.
 */
function localTimeOf(micros: bigint) {
  const secondsBehind = Math.round(60 * new Date(Number(micros / 1000n)).getTimezoneOffset()) || 0;
  return new duckdb.DuckDBTimestampValue(micros - BigInt(secondsBehind) * 1_000_000n);
}

/** The shortest decimal that gives the same 32-bit float: 0.1, and not 0.10000000149. */
function shortest(float: number): number {
  return (
    [6, 7, 8, 9].map((digits) => Number(float.toPrecision(digits))).find((near) => Math.fround(near) === float) ?? float
  );
}
