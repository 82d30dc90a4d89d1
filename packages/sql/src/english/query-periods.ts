// English for dates and periods: `"2024-05"` is "May 2024", and `(calendar -1 month)` is "last month".

import { capitalised, MONTHS } from "@espalier/text/word-classes";
import { WRITTEN_PERIOD } from "../tree/periods.ts";
import type { Period } from "../tree/query.ts";

/** English for a time, with the preposition that it takes: "in" for "May 2024", and none for "last month". */
export interface Time {
  readonly text: string;
  readonly preposition?: "in" | "on" | "at";
}

export function timeOfLiteral(text: string): Time | undefined {
  const [, year, quarter, month, day, minute, second = ""] = WRITTEN_PERIOD.exec(text) ?? [];
  if (!year) return undefined;
  const whole = quarter ? `Q${quarter} ${year}` : month ? `${capitalised(MONTHS[Number(month) - 1])} ${year}` : year;
  if (!day) return { text: whole, preposition: "in" };
  const date = `${Number(day)} ${whole}`;
  return minute ? { text: `${minute}${second} on ${date}`, preposition: "at" } : { text: date, preposition: "on" };
}

export function timeOfPeriod({ span, count, unit }: Period): Time {
  const units = `${Math.abs(count)} ${unit}s`;
  if (span !== "calendar") return { text: `the ${span} ${count === 1 ? unit : units}`, preposition: "in" };
  const near = unit === "day" ? ["yesterday", "today", "tomorrow"] : [`last ${unit}`, `this ${unit}`, `next ${unit}`];
  if (Math.abs(count) <= 1) return { text: near[count + 1] };
  const distance = `${units} ${count < 0 ? "ago" : "from now"}`;
  return unit === "day" ? { text: distance } : { text: `the calendar ${unit} ${distance}`, preposition: "in" };
}
