// Turns what an engine gives into values that JSON can carry whole.
import type { Value } from "../relations/database.ts";

/** An integer past 2^53, an infinity and a blob become text, the last in hexadecimal. */
export function toValue(cell: unknown): Value | null {
  if (typeof cell === "bigint") return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  if (typeof cell === "number" && !Number.isFinite(cell)) return String(cell);
  return cell instanceof Uint8Array ? Buffer.from(cell).toString("hex") : (cell as Value | null);
}

/** A whole number keeps all its digits, since it may be a code. A fraction becomes the nearest number. */
export function fromDecimal(text: string): Value | null {
  const whole = /^(-?\d+)(?:\.0*)?$/.exec(text)?.[1];
  if (whole !== undefined) return toValue(BigInt(whole));
  return Number.isFinite(Number(text)) ? Number(text) : text;
}
