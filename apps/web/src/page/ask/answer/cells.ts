// Formats an answer's cells for display. Downloads keep the raw values.
import type { Outcome } from "../../../api.ts";
import { figure } from "../../shared/format.ts";

export type Rows = NonNullable<Outcome["answer"]>;
export type Cell = Rows[number][number];
type Kind = NonNullable<Outcome["kinds"]>[number];

/**
 * A fraction with this many significant digits is taken to be computed, and is rounded. Others keep all their digits.
 */
const COMPUTED_DIGITS = 13;
/** How many of a column's first rows decide its format. */
const SAMPLE = 200;
const ISO_DATE = /^(\d{4}-(?:0[1-9]|1[0-2]))(-\d\d)?(?:[ T](\d\d:\d\d)(:\d\d(?:\.\d+)?)?)?$/;
const MONTH = new Intl.DateTimeFormat("en", { month: "short", year: "numeric", timeZone: "UTC" });

const isComputed = (value: number) =>
  !Number.isInteger(value) && String(value).replace(/^[-0.]+|\./g, "").length >= COMPUTED_DIGITS;

function numberFormat(sample: readonly number[], kind?: Kind): (value: number) => string {
  const places = (value: number) => (isComputed(value) ? 2 : (String(value).split(".")[1]?.length ?? 0));
  const minimumFractionDigits = Math.min(2, Math.max(0, ...sample.map(places)));
  // Omit thousands separators if all values are integers below 10,000, since they may be years.
  const useGrouping = kind === "amount" && (minimumFractionDigits > 0 || sample.some((it) => Math.abs(it) >= 1e4));
  const options = { useGrouping, minimumFractionDigits };
  const whole = new Intl.NumberFormat("en", { ...options, maximumFractionDigits: 20 });
  const rounded = new Intl.NumberFormat("en", { ...options, maximumFractionDigits: 2 });
  return (value) => {
    if (isComputed(value)) return Math.abs(value) < 1 ? figure(value) : rounded.format(value);
    return String(value).includes("e") ? String(value) : whole.format(value);
  };
}

/** Formats an ISO date: "2024-05-31 08:00:00" gives "31 May 2024, 08:00", and "2024-Q2" gives "Q2 2024". */
function dateText(text: string): string {
  const [, month, day, clock, seconds = ""] = ISO_DATE.exec(text) ?? [];
  if (!month) return text.replace(/^(\d{4})-(Q\d)$/, "$2 $1");
  const date = `${day ? `${Number(day.slice(1))} ` : ""}${MONTH.format(new Date(`${month}-01`))}`;
  const time = (clock ?? "00:00") + seconds.replace(/^:00(?:\.0+)?$/, "");
  return time === "00:00" ? date : `${date}, ${time}`;
}

export interface ColumnFormat {
  readonly text: (cell: Cell) => string;
  readonly isFigure: boolean;
}

export function formatsOf(rows: Rows, kinds: Outcome["kinds"]): ColumnFormat[] {
  return (rows[0] ?? []).map((_, column) => {
    const kind = kinds?.[column];
    const numbers = rows.slice(0, SAMPLE).flatMap(({ [column]: cell }) => (typeof cell === "number" ? cell : []));
    const number = kind === "label" || kind === "date" ? String : numberFormat(numbers, kind);
    const text = (cell: Cell) => {
      if (typeof cell === "string") return kind === "date" ? dateText(cell) : cell;
      return cell === null ? "—" : typeof cell === "number" ? number(cell) : cell ? "Yes" : "No";
    };
    return { text, isFigure: kind ? kind === "amount" : numbers.length > 0 };
  });
}
