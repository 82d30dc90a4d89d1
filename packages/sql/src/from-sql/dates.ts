// Translates SQL's date functions: `strftime('%Y', placed_at) = '2024'` becomes `(= placed_at 2024)`.
import type { Node } from "sql-parser-cst";
import { type Operator, type Period, UNITS, type Unit } from "../tree/query.ts";
import {
  call,
  Fidelity,
  isCall,
  number,
  numberIn,
  type Term,
  type Translation,
  text,
  textIn,
  untranslatable,
} from "./terms.ts";

/** Each date part, with its spellings: strftime and to_char formats, EXTRACT fields, and substr ranges. */
const PARTS: readonly (readonly [Operator, ...string[]])[] = [
  ["year", "%Y", "YYYY", "year", "1,4", "0,5"],
  ["month", "%Y-%m", "YYYY-MM", "1,7", "0,8"],
  ["day", "%Y-%m-%d", "%F", "YYYY-MM-DD", "1,10", "0,11"],
  ["month-of-year", "%m", "MM", "month", "6,2"],
  ["day-of-month", "%d", "DD", "day", "9,2"],
  ["weekday", "%u", "ID", "isodow"],
  ["hour", "%H", "HH24", "hour", "12,2"],
];

const calendar = (count: number, unit: Unit): Period => ({ kind: "period", span: "calendar", count, unit });
const TODAY = calendar(0, "day");

export const isDate = (term: Term | undefined): term is Term =>
  term?.kind === "period" ||
  (term?.kind === "field" && term.column?.type === "date") ||
  (term?.kind === "aggregate" && ["min", "max"].includes(term.name) && isDate(term.value)) ||
  isCall(term, "day");

function partOf(spelling: string | undefined, date: Term | undefined): Term | undefined {
  return periodOf(PARTS.find((names) => names.includes(spelling ?? "", 1))?.[0], date);
}

function periodOf(part: Operator | undefined, written: Term | undefined): Term | undefined {
  const date = textIn(written) === "now" ? TODAY : isCall(written, "day") ? written.operands[0] : written;
  if (!part || !isDate(date)) return undefined;
  if (date.kind !== "period") return call(part, date);
  const unit = UNITS.find((name) => name === part);
  if (unit === date.unit) return date;
  return unit && date.count === 0 && date.unit === "day" ? calendar(0, unit) : undefined;
}

export function dateCall(name: string, operands: readonly Term[]): Term | undefined {
  const [first, second, third] = operands;
  switch (name) {
    case "current_date":
      return TODAY;
    case "strftime":
      // DuckDB takes the date first.
      return third ? undefined : (partOf(textIn(first), second) ?? partOf(textIn(second), first));
    case "to_char":
      return partOf(textIn(second), first);
    case "date_part":
      return partOf(textIn(first)?.toLowerCase(), second);
    case "year":
    case "month":
      return partOf(name, first);
    case "substr":
    case "substring":
      return partOf(`${numberIn(second)},${numberIn(third)}`, first);
    case "date_trunc":
      return periodOf(
        UNITS.find((unit) => unit === textIn(first)?.toLowerCase()),
        second,
      );
    case "julianday":
      return !second && (isDate(first) || textIn(first)) ? { ...first, isReal: true } : undefined;
    case "date":
      if (/^\d{4}-\d\d-\d\d$/.test(textIn(first) ?? "") && !second) return first;
      return operands.slice(1).reduce((date, modifier) => modified(date, textIn(modifier)), periodOf("day", first));
    default:
      return undefined;
  }
}

/** Applies a SQLite date modifier or an interval to a relative period: `start of month`, `-30 days`. */
function modified(date: Term | undefined, modifier = ""): Term | undefined {
  if (date?.kind !== "period") return undefined;
  const start = UNITS.find((unit) => modifier === `start of ${unit}`);
  if (start) return periodOf(start, date);
  const [, count, unit] = /^([-+]?\d+) (\w+?)s?$/.exec(modifier) ?? [];
  return unit === date.unit ? calendar(date.count + Number(count), date.unit) : undefined;
}

/** Translates a period plus or minus an interval, such as `current_date - interval '30 days'`. */
export function shiftedPeriod(period: Period, operator: string, amount: Node): Term {
  const inner = amount.type === "interval_literal" && !amount.unit ? amount.value : undefined;
  const length =
    inner?.type === "string_literal" ? inner.value : amount.type === "number_literal" && `${amount.text} day`;
  return modified(period, `${operator}${length}`) ?? untranslatable("this sum of dates");
}

const periodLiteral = (period: string) => (/^\d{4}$/.test(period) ? number(period) : text(period));

/** Translates a LIKE on a date, such as `placed_at LIKE '2024-05%'`, into equality with a period. */
export function datePattern(value: Term, pattern: string): Term | undefined {
  const [, period] = /^%?(\d{4}(?:-\d\d){0,2})-?%$/.exec(pattern) ?? [];
  return period && isDate(value) ? call("=", value, periodLiteral(period)) : undefined;
}

const LENGTHS: Partial<Record<Operator, number>> = { year: 4, month: 7, day: 10 };

/**
 * Translates a comparison on a date or a date part, or returns undefined if it needs no change. A query tree takes a
 * date literal as a whole period, whereas SQL takes its first instant.
 */
export function dateComparison(
  operator: Operator,
  left: Term,
  right: Term,
  translation: Translation,
): Term | undefined {
  const written = right.kind === "literal" ? right.text : "";
  if (isCall(left, "month-of-year", "day-of-month", "weekday", "hour") && /^\d+$/.test(written)) {
    return call(operator, left, number(Number(written)));
  }
  if (isCall(left, ...UNITS)) {
    const isWhole = right.kind === "period" ? right.unit === left.operator : written.length === LENGTHS[left.operator];
    if (isWhole) return call(operator, left.operands[0], right.kind === "period" ? right : periodLiteral(written));
  }
  if (!isDate(left) || operator === "<" || operator === ">=") return undefined;
  if (right.kind === "period" && right.unit !== "day") untranslatable("a comparison with the first day of a period");
  const { stored, format } = (left.kind === "field" && left.column) || {};
  const hasTime = stored === "timestamp" || (format?.kind === "date" && format.layouts.join().includes("%H"));
  const isShort = /^\d{4}(-\d\d)?$/.test(written) || (hasTime && (written.length === 10 || right.kind === "period"));
  if (!isShort || translation.fidelity < Fidelity.exact) return undefined;
  if (translation.schema.engine !== "sqlite" && written) return call(operator, left, text(`${written} 00:00:00`));
  // SQLite compares dates as text, so `x > '2024-05'` already holds of every day in May.
  if (operator === ">" || operator === "<=") return call(operator === ">" ? ">=" : "<", left, right);
  return undefined;
}
