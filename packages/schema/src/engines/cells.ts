// Turns what an engine gives into values that JSON can carry whole.
import type { Value } from "../relations/database.ts";

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
/** `Buffer` is many times faster, but a browser has none. */
const hexOf = (bytes: Uint8Array) =>
  globalThis.Buffer?.from(bytes).toString("hex") ?? Array.from(bytes, (byte) => HEX[byte]).join("");

/** An integer past 2^53, an infinity and a blob become text, the last in hexadecimal. */
export function toValue(cell: unknown): Value | null {
  if (typeof cell === "bigint") return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  if (typeof cell === "number" && !Number.isFinite(cell)) return String(cell);
  return cell instanceof Uint8Array ? hexOf(cell) : (cell as Value | null);
}

/** A whole number keeps all its digits, since it may be a code. A fraction becomes the nearest number. */
export function fromDecimal(text: string): Value | null {
  const whole = /^(-?\d+)(?:\.0*)?$/.exec(text)?.[1];
  if (whole !== undefined) return toValue(BigInt(whole));
  return Number.isFinite(Number(text)) ? Number(text) : text;
}
