// Finds the layouts in which a text is a date: `03/04/2024` has `%d/%m/%Y` and `%m/%d/%Y`.
import { MONTHS } from "@espalier/text/word-classes";

export type Order = "day first" | "month first" | "year first";

/**
 * One field of a date layout. `pattern` is valid both as a GLOB and as a regular expression. `postgres` and `duckdb`
 * are the field's codes in those engines' date formats.
 */
interface Field {
  readonly pattern: string;
  readonly width: number;
  readonly postgres: string;
  readonly duckdb: string;
}

const field = (pattern: string, postgres: string, duckdb: string): Field => ({
  pattern,
  width: pattern.replace(/\[.*?\]/g, "_").length,
  postgres,
  duckdb,
});
const [DIGIT, LETTER] = ["[0-9]", "[A-Za-z]"];

/** The fields of date layouts, by code. Each has a fixed width, except the month name `%B`, which may be longer. */
export const FIELDS: Readonly<Record<string, Field>> = {
  "%Y": field(DIGIT.repeat(4), "YYYY", "%Y"),
  // Two-digit years from 40 to 69 do not match, since their century is ambiguous.
  "%y": field(`[0-37-9]${DIGIT}`, "YY", "%y"),
  "%m": field(`[01]${DIGIT}`, "MM", "%m"),
  "%n": field("[1-9]", "MM", "%m"),
  "%b": field(LETTER.repeat(3), "Mon", "%b"),
  "%B": field(LETTER.repeat(3), "Mon", "%b"),
  "%d": field(`[0-3]${DIGIT}`, "DD", "%d"),
  "%e": field("[1-9]", "DD", "%d"),
  "%o": field("[snrt][tdh]", "", ""),
  "%H": field(`[0-2]${DIGIT}`, "HH24", "%H"),
  "%k": field(DIGIT, "HH24", "%H"),
  "%I": field(`[01]${DIGIT}`, "HH12", "%I"),
  "%l": field("[1-9]", "HH12", "%I"),
  "%M": field(`[0-5]${DIGIT}`, "MI", "%M"),
  "%S": field(`[0-5]${DIGIT}`, "SS", "%S"),
  // One digit of a fraction of a second. A layout repeats it for each digit.
  "%f": field(DIGIT, "US", "%f"),
  "%p": field("[APap][Mm]", "AM", "%p"),
  "%z": field(`[+-][01]${DIGIT}:[0-5]${DIGIT}`, "TZH:TZM", "%z"),
  "%Z": field(`[+-][01]${DIGIT}[0-5]${DIGIT}`, "TZHTZM", "%z"),
  "%h": field(`[+-][01]${DIGIT}`, "TZH", "%z"),
};

export const COMPACT = "%Y%m%d";

/** A layout that stores a date as a number, such as a Unix time. Numbers below `least`, such as 0, mean "never". */
interface Serial {
  readonly reading: "unix seconds" | "unix milliseconds" | "day number";
  readonly least: number;
  readonly most: number;
  readonly isWhole?: boolean;
  /** Converts the SQL for such a number into SQL for its Unix time in seconds. */
  seconds(number: string): string;
}

/** Excel's day numbers, in which 25569 is 1970-01-01. A fraction is the time of day. */
const DAYS = { reading: "day number", least: 61, most: 99_999 } as const;

export const SERIALS: Readonly<Record<string, Serial>> = {
  "%s": { reading: "unix seconds", least: 1e5, most: 1e10 - 1, seconds: (number) => number },
  "%Q": { reading: "unix milliseconds", least: 1e10, most: 1e13, seconds: (number) => `${number} / 1000.0` },
  "%j": { ...DAYS, isWhole: true, seconds: (number) => `(${number} - 25569) * 86400.0` },
  "%J": { ...DAYS, seconds: (number) => `round((${number} - 25569) * 86400.0)` },
};

const PART = String.raw`(\d{4}|\d\d?(?:st|nd|rd|th)?|[A-Za-z]{3,9})`;
const GAP = "([.,] |[-/. ])";
const TIME = String.raw`(T|,? )(\d\d?):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?( ?[APap][Mm])?( ?Z| UTC| GMT| ?[-+](?:0\d|1[0-4])(?::?[0-5]\d)?)?`;
const DATE = new RegExp(`^${PART}${GAP}${PART}${GAP}${PART}(?:${TIME})?$`);
/** For each order, the positions of the year, the month and the day among a date's three parts. */
const PLACES: readonly (readonly [Order, number, number, number])[] = [
  ["day first", 2, 1, 0],
  ["month first", 2, 0, 1],
  ["year first", 0, 1, 2],
];

export interface DateReading {
  readonly layout: string;
  /**
   * The order of fields assumed. Undefined if the text itself shows it, by a month's name or a leading four-digit year.
   */
  readonly order?: Order;
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export function dateReadings(text: string): DateReading[] {
  const [, first, gap, second, laterGap, third, ...time] = DATE.exec(text) ?? [];
  const timeLayout = first && layoutOfTime(time);
  if (timeLayout === undefined) return [];
  const parts = [first, second, third];
  return PLACES.flatMap(([order, ...places]) => {
    const [y, m, d] = places.map((place) => parts[place]);
    const isNamed = /^\D/.test(m);
    const isWellFormed = isNamed
      ? order !== "year first" || y.length === 4
      : gap === laterGap && /^\d\d? \d+$/.test(`${m} ${d}`);
    if (!isWellFormed || !/^(?:\d{4}|[0-37-9]\d)$/.test(y) || !/^\d\d?(?!\d)/.test(d)) return [];
    const year = y.length === 4 ? Number(y) : ((Number(y) + 30) % 100) + 1970;
    const month = isNamed ? MONTHS.findIndex((name) => name.startsWith(m.toLowerCase())) + 1 : Number(m);
    const day = Number.parseInt(d, 10);
    if (!isInCalendar(year, month, day)) return [];
    const fields = [
      y.length === 4 ? "%Y" : "%y",
      isNamed ? (m.length === 3 ? "%b" : "%B") : m.length === 2 ? "%m" : "%n",
      `${/^\d\d/.test(d) ? "%d" : "%e"}${/\D/.test(d) ? "%o" : ""}`,
    ];
    const [a, b, c] = [0, 1, 2].map((place) => fields[places.indexOf(place)]);
    const layout = `${a}${gap}${b}${laterGap}${c}${timeLayout}`;
    return { layout, order: isNamed || first.length === 4 ? undefined : order, year, month, day };
  });
}

function layoutOfTime([gap, hour, seconds, fraction = "", half, zone = ""]: (string | undefined)[]):
  | string
  | undefined {
  if (!hour) return "";
  if (half ? Number(hour) < 1 || Number(hour) > 12 : Number(hour) > 23) return undefined;
  return [
    gap,
    (half ? ["%l", "%I"] : ["%k", "%H"])[hour.length - 1],
    seconds ? ":%M:%S" : ":%M",
    fraction.replace(/\d/g, "%f"),
    half?.replace(/\w+/, "%p"),
    zone.replace(/[-+].*/, ({ length }) => (length === 6 ? "%z" : length === 5 ? "%Z" : "%h")),
  ].join("");
}

export function isInCalendar(year: number, month: number, day: number): boolean {
  // The calendar repeats every 400 years, and `Date` misreads the years below 100.
  const days = new Date(Date.UTC(2000 + (year % 400), month, 0)).getUTCDate();
  return month >= 1 && month <= 12 && day >= 1 && day <= days;
}

export const tokensOf = (layout: string): string[] => layout.match(/%.|./g) ?? [];
