// Judges how a column's dates are written, and in which order its days and months come.
import type { DateFormat } from "../schema.ts";
import {
  COMPACT,
  type DateReading,
  dateReadings,
  isInCalendar,
  type Order,
  SERIALS,
  tokensOf,
} from "./date-layouts.ts";
import { dateSql, misfitSql } from "./date-sql.ts";
import {
  areRivals,
  type Cell,
  type Clues,
  distinct,
  type Judgement,
  PLAIN,
  paddingOf,
  quoted,
  trimmed,
  weightOf,
} from "./judgement.ts";
import { clockOf, isInstant } from "./time-zones.ts";

type Dated = Cell & { readonly readings: readonly DateReading[] };

/** Matches the date layouts that SQLite's own functions write, which need no conversion. */
const SQLITE_LAYOUT = /^%Y-%m-%d(?: %H:%M(?::%S)?)?$/;

const BIRTH = /\b(?:born|birth(?:day|date)?)\b/;

export function judgeDates(cells: readonly Cell[], clues: Clues): Judgement {
  const dated = cells.map((cell) => ({ ...cell, readings: dateReadings(trimmed(cell.text)) }));
  const configured = (["day first", "month first", "year first"] as const).find((order) => order === clues.format);
  const { orders, doubt } = configured ? { orders: [configured], doubt: undefined } : chooseOrder(dated);
  const layoutOf = (cell: Cell, order: Order, readings = dateReadings(trimmed(cell.text))) =>
    readings.find((reading) => (reading.order ?? order) === order)?.layout ?? numericLayout(cell, clues);

  const formats = orders.map((order): DateFormat => {
    const layouts = dated.map((cell) => layoutOf(cell, order, cell.readings));
    const instants = cells.filter((_, at) => isInstant(layouts[at] ?? ""));
    const isBirthDate = BIRTH.test(clues.label) && layouts.some((layout) => layout?.includes("%y"));
    return {
      kind: "date",
      clock: clockOf(instants),
      latestYear: isBirthDate ? new Date().getFullYear() : undefined,
      // `distinct` sorts, which puts `%Y%m%d` before `%s`: 20240531 must be tried as a date before it is as a Unix
      // time.
      layouts: distinct(distinct(layouts.filter((layout) => layout !== undefined)).flatMap(withOtherWidths)),
      padding: paddingOf(cells.filter((_, at) => layouts[at])),
      isChecked: layouts.includes(undefined),
    };
  });
  const [{ layouts, padding, isChecked }] = formats;
  const isNative =
    clues.engine === "sqlite" && layouts.length <= 1 && layouts.every((each) => SQLITE_LAYOUT.test(each));
  return {
    type: "date",
    format: isNative && !padding && !isChecked ? PLAIN : formats[0],
    fits: (cell) => layoutOf(cell, orders[0]) !== undefined,
    doubt,
    strays(value) {
      const [first, second] = formats.map((format) => dateSql(value, { ...format, isChecked: true }));
      if (!second || first === second) return misfitSql(value, formats[0]);
      // The order of day and month is unknown, so fetch any value that is not valid in both orders. Until an ambiguous
      // value has been seen, also fetch those that give two different dates.
      return `(${first} ${doubt ? "<" : "<>"} ${second}) ${doubt ? "IS NULL" : "IS NOT FALSE"}`;
    },
  };
}

/** Expands a layout to all widths of its fields: a column with 3/4/2024 may also have 12/25/2024 outside the sample. */
function withOtherWidths(layout: string): string[] {
  const pairs = [...(/%[en]/.test(layout) ? ["%d%e", "%m%n"] : []), ...(/%[kl]/.test(layout) ? ["%H%k", "%I%l"] : [])];
  return tokensOf(layout).reduce(
    (starts, token) => {
      const forms = tokensOf(pairs.find((pair) => tokensOf(pair).includes(token)) ?? token);
      return starts.flatMap((start) => forms.map((form) => start + form));
    },
    [""],
  );
}

/**
 * The spreadsheet day numbers accepted by default: 1927 to 2119. Smaller numbers are likelier to be years or counts.
 */
const USUAL_DAYS = { least: 10_000, most: 80_000 };

/** The layout in which a number is a date, if any: `20240531`, a Unix time, or a spreadsheet's day number. */
export function numericLayout({ text, kind }: Cell, { format }: Pick<Clues, "format">): string | undefined {
  const digits = trimmed(text);
  if (kind === "blob" || !/^-?\d+(?:\.\d+)?$/.test(digits)) return undefined;
  const isConfigured = Object.values(SERIALS).some(({ reading }) => reading === format);
  const [year, month, day] = /^((?:19|20)\d\d)(\d\d)(\d\d)$/.exec(digits)?.slice(1).map(Number) ?? [];
  if (year && !isConfigured) return isInCalendar(year, month, day) ? COMPACT : undefined;
  const number = Number(digits);
  return Object.keys(SERIALS).find((layout) => {
    const { reading, isWhole } = SERIALS[layout];
    const isDays = reading === "day number";
    const { least, most } = isDays && !isConfigured ? USUAL_DAYS : SERIALS[layout];
    const size = isDays ? number : Math.abs(number);
    return (
      (!isConfigured || reading === format) && size >= least && size <= most && (!isWhole || Number.isInteger(number))
    );
  });
}

/** Chooses the order of a column's date fields. Returns both day first and month first if no value decides it. */
function chooseOrder(all: readonly Dated[]): { orders: Order[]; doubt?: Judgement["doubt"] } {
  const open = all.filter(({ readings }) => readings.some(({ order }) => order));
  const read = ({ readings }: Dated, order: Order) => readings.find((reading) => reading.order === order);
  const only = (order: Order, other: Order) => open.filter((cell) => read(cell, order) && !read(cell, other));
  const [days, months] = [only("day first", "month first"), only("month first", "day first")];
  const order = weightOf(months) > weightOf(days) ? "month first" : "day first";
  const doubting = (examples: Dated[], first: Order, second: Order) => ({
    problem: `holds ${examples.map(quoted).join(" and ")}, so its dates may be ${first} or ${second}.`,
    settings: [{ format: first }, { format: second }],
  });

  // In 24-05-31, the field that varies less is likelier to be the year.
  const years = (each: Order) => new Set(open.map((cell) => read(cell, each)?.year)).size;
  if (open.length > 0 && open.every((cell) => read(cell, "year first")) && years("year first") < years(order)) {
    return { orders: [order], doubt: doubting([open[0]], order, "year first") };
  }
  if (areRivals(days, months)) {
    return { orders: [order], doubt: doubting([days[0], months[0]], "day first", "month first") };
  }
  if (days.length + months.length > 0) return { orders: [order] };
  const twoWay = open.find((cell) => read(cell, order)?.day !== read(cell, order)?.month);
  return { orders: ["day first", "month first"], doubt: twoWay && doubting([twoWay], "day first", "month first") };
}
