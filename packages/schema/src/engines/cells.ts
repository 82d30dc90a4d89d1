// Converts the cells that a database engine returns into values that JSON can represent without loss.
import type { Value } from "../relations/database.ts";

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
/** Encodes bytes as hexadecimal. Uses `Buffer`, which is many times faster, except in a browser, which lacks it. */
const hexOf = (bytes: Uint8Array) =>
  globalThis.Buffer?.from(bytes).toString("hex") ?? Array.from(bytes, (byte) => HEX[byte]).join("");

/** Converts a cell to a `Value`. Integers past 2^53 and infinities become text, and blobs become hexadecimal text. */
export function toValue(cell: unknown): Value | null {
  if (typeof cell === "bigint") return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  if (typeof cell === "number" && !Number.isFinite(cell)) return String(cell);
  return cell instanceof Uint8Array ? hexOf(cell) : (cell as Value | null);
}

/**
 * Parses a SQL decimal. An integer keeps every digit, since it may be a code. A fraction becomes the nearest double.
 */
export function fromDecimal(text: string): Value | null {
  const whole = /^(-?\d+)(?:\.0*)?$/.exec(text)?.[1];
  if (whole !== undefined) return toValue(BigInt(whole));
  return Number.isFinite(Number(text)) ? Number(text) : text;
}
