import { expect, it } from "vitest";
import { relativePeriod, writtenPeriod } from "./periods.ts";

it.each([
  ["2024", "2024-01-01", "2025-01-01"],
  ["2024-Q4", "2024-10-01", "2025-01-01"],
  ["2024-02", "2024-02-01", "2024-03-01"],
  ["2024-02-29", "2024-02-29", "2024-03-01"],
  ["2024-03-31T02:30", "2024-03-31 02:30", "2024-03-31 02:31"],
  ["2024-05-31 23:59:59", "2024-05-31 23:59:59", "2024-06-01"],
])("bounds %s", (text, from, before) => {
  expect(writtenPeriod(text)).toEqual({ from, before });
});

it.each(["2023-02-29", "2024-13", "2024-Q5", "24", "03/04/2024", "9999"])("finds no period in %s", (text) => {
  expect(writtenPeriod(text)).toBeUndefined();
});

it.each([
  ["calendar", -1, "month", "2024-02-01", "2024-03-01"],
  ["calendar", 0, "week", "2024-03-25", "2024-04-01"],
  ["calendar", -1, "quarter", "2023-10-01", "2024-01-01"],
  ["past", 7, "day", "2024-03-25", "2024-04-01"],
  ["past", 1, "month", "2024-03-01", "2024-04-01"],
  ["coming", 2, "week", "2024-03-31", "2024-04-14"],
])("bounds (%s %i %s) on Sunday 31 March 2024", (span, count, unit, from, before) => {
  expect(relativePeriod({ kind: "period", span, count, unit }, "2024-03-31")).toEqual({ from, before });
});
