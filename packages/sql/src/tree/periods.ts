// Turns a period into the dates that bound it.
//   "2024-Q2"  ->  from 2024-04-01, before 2024-07-01

import { utc } from "@date-fns/utc";
import { add } from "date-fns/add";
import { isValid } from "date-fns/isValid";
import { lightFormat } from "date-fns/lightFormat";
import { parseISO } from "date-fns/parseISO";
import { startOfDay } from "date-fns/startOfDay";
import { startOfISOWeek } from "date-fns/startOfISOWeek";
import { startOfMonth } from "date-fns/startOfMonth";
import { startOfQuarter } from "date-fns/startOfQuarter";
import { startOfYear } from "date-fns/startOfYear";
import type { Period, Unit } from "./query.ts";

/**
 * A period's start and exclusive end. Each is ISO text that omits a zero time or zero seconds, so that it sorts
 * correctly among dates of any precision.
 */
export interface Bounds {
  readonly from: string;
  readonly before: string;
}

const START_OF: Readonly<Record<Unit, (date: Date) => Date>> = {
  day: startOfDay,
  week: startOfISOWeek,
  month: startOfMonth,
  quarter: startOfQuarter,
  year: startOfYear,
};

/** Matches a written period or time. The groups are the year, quarter, month, day, `HH:MM` and `:SS`. */
export const WRITTEN_PERIOD = /^(\d{4})(?:-Q([1-4])|-(\d\d)(?:-(\d\d)(?:[ T](\d\d:\d\d)(:\d\d)?)?)?)?$/i;

// Parse in UTC: stored dates have no time zone, so daylight saving must not shorten a day.
const dateOf = (text: string): Date => parseISO(text, { in: utc });

function shift(date: Date, count: number, unit: Unit | "minute" | "second"): Date {
  return add(date, unit === "quarter" ? { months: 3 * count } : { [`${unit}s`]: count });
}

function boundsOf(start: Date, end: Date): Bounds | undefined {
  if (![start, end].every((date) => isValid(date) && date.getFullYear() > 0 && date.getFullYear() < 10_000)) return;
  const text = (date: Date) => lightFormat(date, "yyyy-MM-dd HH:mm:ss").replace(/(?: 00:00)?:00$/, "");
  return { from: text(start), before: text(end) };
}

/** The bounds of a written period, such as "2024-05". Undefined if the text is not one. */
export function writtenPeriod(text: string): Bounds | undefined {
  const [, year, quarter, month, day, minute, second] = WRITTEN_PERIOD.exec(text) ?? [];
  if (!year) return undefined;
  const first = dateOf(`${year}-${month ?? "01"}-${day ?? "01"}T${minute ?? "00:00"}${second ?? ""}`);
  const start = quarter ? shift(first, Number(quarter) - 1, "quarter") : first;
  const unit = second ? "second" : minute ? "minute" : day ? "day" : month ? "month" : quarter ? "quarter" : "year";
  return boundsOf(start, shift(start, 1, unit));
}

/** The bounds of a period relative to today. Undefined if it reaches outside the years 1 to 9999. */
export function relativePeriod({ span, count, unit }: Period, today: string): Bounds | undefined {
  const day = dateOf(today);
  if (span === "coming") return boundsOf(day, shift(day, count, unit));
  if (span === "past") return boundsOf(shift(shift(day, -count, unit), 1, "day"), shift(day, 1, "day"));
  const start = shift(START_OF[unit](day), count, unit);
  return boundsOf(start, shift(start, 1, unit));
}

export const localToday = (): string => lightFormat(new Date(), "yyyy-MM-dd");
