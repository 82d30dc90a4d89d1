// Converts a cell's number to text by its format: 45352 under `d/m/yy` is `2024-03-01`.

export type NumberFormat =
  | { readonly kind: "number" | "date" | "time" | "duration" }
  /** A code with leading zeros, such as a postal code under `00000`. */
  | { readonly kind: "padded"; readonly digits: number };

const SECONDS_A_DAY = 86_400;
/** Excel shows and compares this many significant digits. Further digits are floating-point noise. */
const SHOWN_DIGITS = 15;

/**
 * A stand-in format code for a built-in date or time format (ECMA-376, 18.8.30), which a workbook gives only by id. The
 * higher ids are East Asian and Thai.
 */
function builtInCode(id: number): string {
  const within = (first: number, last: number) => id >= first && id <= last;
  if (id === 46) return "[h]";
  if (within(18, 21) || within(32, 35) || within(45, 47)) return "h";
  return within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81) ? "d" : "";
}

export function numberFormat(id: number, code = builtInCode(id)): NumberFormat {
  const unquoted = code.replace(/"[^"]*"|[\\_*]./g, "");
  if (/\[(?:h+|m+|s+)\]/i.test(unquoted)) return { kind: "duration" };
  const bare = unquoted.replace(/\[[^\]]*\]/g, "");
  if (/[dy]/i.test(bare)) return { kind: "date" };
  if (/[hs]/i.test(bare)) return { kind: "time" };
  if (/m/i.test(bare)) return { kind: "date" };
  return /^00+$/.test(code) ? { kind: "padded", digits: code.length } : { kind: "number" };
}

export function formatNumber(value: number, format: NumberFormat, startsIn1904: boolean): string {
  const seconds = Math.round(value * SECONDS_A_DAY);
  if (format.kind === "duration" || (format.kind === "time" && value < 1)) return clockTime(seconds);
  if (format.kind === "date" || format.kind === "time") {
    // Excel counts a 29 February 1900 that did not exist, so earlier dates have a different day zero.
    const dayZero = startsIn1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, value > 0 && value < 60 ? 31 : 30);
    const date = new Date(dayZero + seconds * 1000);
    if (value >= 0 && value < 1 && !startsIn1904) return clockTime(seconds);
    if (date.getUTCFullYear() <= 9999) return isoTime(date.toISOString());
  }
  if (!Number.isInteger(value)) return String(Number(value.toPrecision(SHOWN_DIGITS)));
  return format.kind === "padded" && value >= 0 ? String(value).padStart(format.digits, "0") : String(value);
}

/** Shortens an ISO timestamp to `YYYY-MM-DD HH:MM:SS`, or to just the date if the time is midnight. */
export const isoTime = (iso: string) => iso.slice(0, 19).replace("T00:00:00", "").replace("T", " ").trim();

function clockTime(seconds: number): string {
  const length = Math.abs(seconds);
  const parts = [length / 3600, (length / 60) % 60, length % 60].map((part) =>
    String(Math.floor(part)).padStart(2, "0"),
  );
  return (seconds < 0 ? "-" : "") + parts.join(":");
}
