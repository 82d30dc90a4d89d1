export type TimeUnit = "day" | "week" | "month" | "year";

/** The ISO date of so many units before today, by the local calendar. */
export function dayBefore(count: number, unit: TimeUnit): string {
  const now = new Date();
  const months = now.getMonth() - count * { day: 0, week: 0, month: 1, year: 12 }[unit];
  // A month before 31 March is the end of February.
  const day = Math.min(now.getDate(), new Date(now.getFullYear(), months + 1, 0).getDate());
  const days = day - count * { day: 1, week: 7, month: 0, year: 0 }[unit];
  return new Date(Date.UTC(now.getFullYear(), months, days)).toJSON()?.slice(0, 10) ?? "0000-01-01";
}
