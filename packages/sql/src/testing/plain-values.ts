// What the operators and aggregates of docs/queries.md do to plain values.
import { type AggregateName, type Literal, type Operator, type Period, TEXT_TESTS, type Unit } from "../tree/query.ts";
import { type Cell, TODAY } from "./random-shops.ts";

export type Plain =
  | Cell
  | Literal
  | { readonly kind: "date"; readonly text: string }
  | { readonly kind: "span"; readonly start: number; readonly end: number }
  | { readonly kind: "row"; readonly name: Cell; readonly key: Cell; readonly identity: string };

const DAY = 86_400_000;
const MONTHS = { month: 1, quarter: 3, year: 12 };

const timeOf = (text: string) => Date.parse(text.length > 10 ? `${text.replace(" ", "T")}Z` : text);

/** Moves a time by `count` units. A day that the new month lacks becomes that month's last day. */
function shift(time: number, count: number, unit: Unit): number {
  if (unit === "day" || unit === "week") return time + count * DAY * (unit === "week" ? 7 : 1);
  const date = new Date(time);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + count * MONTHS[unit]];
  return Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0));
}

function startOf(time: number, unit: Unit): number {
  const date = new Date(time);
  if (unit === "day") return time - (time % DAY);
  if (unit === "week") return startOf(time, "day") - ((date.getUTCDay() + 6) % 7) * DAY;
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - (date.getUTCMonth() % MONTHS[unit]));
}

/** The name of the period that lies `count` units from the one that holds a date. */
export function periodName(text: string, unit: Unit, count = 0): string {
  const start = new Date(shift(startOf(timeOf(text), unit), count, unit));
  if (unit === "quarter") return `${start.getUTCFullYear()}-Q${start.getUTCMonth() / 3 + 1}`;
  return start.toISOString().slice(0, { year: 4, month: 7, week: 10, day: 10 }[unit]);
}

export function relativeSpan({ span, count, unit }: Period): Plain {
  const today = timeOf(TODAY);
  if (span === "past") return { kind: "span", start: shift(today + DAY, -count, unit), end: today + DAY };
  if (span === "coming") return { kind: "span", start: today, end: shift(today, count, unit) };
  const start = shift(startOf(today, unit), count, unit);
  return { kind: "span", start, end: shift(start, 1, unit) };
}

function writtenSpan(text: string): Plain {
  const [year, quarter] = text.split("-Q");
  const start = quarter ? Date.UTC(Number(year), 3 * (Number(quarter) - 1)) : timeOf(text);
  const unit = quarter ? "quarter" : ({ 4: "year", 7: "month", 10: "day" } as const)[text.length];
  return { kind: "span", start, end: unit ? shift(start, 1, unit) : start + 60_000 };
}

/** A value as an answer shows it. */
export function shown(value: Plain): Cell {
  if (value === null || typeof value !== "object") return value;
  if (value.kind === "literal") return value.type === "text" ? value.text : JSON.parse(value.text);
  if (value.kind === "span") throw new Error("A period cannot be shown.");
  return value.kind === "row" ? value.name : value.text;
}

const isA = <Kind extends string>(kind: Kind, value: Plain): value is Extract<Plain, { kind: Kind }> =>
  typeof value === "object" && value?.kind === kind;

/** A string key that is the same for values that belong in one group. */
export const identityOf = (values: readonly Plain[]) =>
  JSON.stringify(values.map((value) => (isA("row", value) ? value.identity : rounded(shown(value)))));

/** Rounds a number to 8 decimals. Engines add in different orders, and some in decimal, so the last digits differ. */
export const rounded = (cell: Cell) => (typeof cell === "number" ? Number(cell.toFixed(8)) + 0 : cell);

/** Negative if `a` sorts first, zero if they tie, and null if either is missing. */
export function sortOrder(a: Plain, b: Plain): number | null {
  const [left, right] = [a, b].map((value) => (isA("date", value) ? timeOf(value.text) : rounded(shown(value))));
  return left === null || right === null ? null : Number(left > right) - Number(left < right);
}

/** Like `sortOrder`, but a literal takes the other's type, and a date during a period ties with it. */
function compare(a: Plain, b: Plain): number | null {
  if (isA("literal", a) && !isA("literal", b)) {
    const order = compare(b, a);
    return order && -order;
  }
  if (a === null || b === null) return null;
  if (isA("date", a) && isA("literal", b)) return compare(a, writtenSpan(b.text));
  if (isA("date", a) && isA("span", b)) return Number(timeOf(a.text) >= b.end) - Number(timeOf(a.text) < b.start);
  if (isA("row", a) && isA("row", b)) return sortOrder(a.identity, b.identity);
  if (isA("row", a)) return compare(typeof shown(b) === "number" ? a.key : a.name, b);
  return sortOrder(a, typeof a === "string" && isA("literal", b) ? b.text : b);
}

function matches(text: string, pattern: string, operator: Operator): boolean {
  if (operator === "contains") return text.includes(pattern);
  if (operator === "starts") return text.startsWith(pattern);
  if (operator === "ends") return text.endsWith(pattern);
  const parts = [...pattern].map((letter) => ({ "%": ".*", _: "." })[letter] ?? `[${letter}]`);
  return new RegExp(`^${parts.join("")}$`, "su").test(text);
}

/** Applies any operator but `and`, `or` and `not`. A bare comparison with a missing value gives null. */
export function apply(operator: Operator, operands: readonly Plain[]): Plain {
  const [a, b = null, c = null] = operands;
  if (operator === "missing") return a === null;

  if (operator === "in") return operands.slice(1).some((other) => compare(a, other) === 0);
  if (operands.includes(null)) return ["between", ...TEXT_TESTS].includes(operator) ? false : null;
  const ordered = (test: (order: number) => boolean, other = b) => {
    const order = compare(a, other);
    return order === null ? null : test(order);
  };
  const first = shown(a);
  const [x, y] = [Number(first), isA("span", b) ? 0 : Number(shown(b))];
  const date = new Date(timeOf(String(first)));
  switch (operator) {
    case "=":
      return ordered((order) => order === 0);
    case "!=":
      return ordered((order) => order !== 0);
    case "<":
      return ordered((order) => order < 0);
    case "<=":
      return ordered((order) => order <= 0);
    case ">":
      return ordered((order) => order > 0);
    case ">=":
      return ordered((order) => order >= 0);
    case "between":
      return ordered((order) => order >= 0) && ordered((order) => order <= 0, c);
    case "contains":
    case "starts":
    case "ends":
    case "like":
      return first !== null && matches(String(first).toLowerCase(), String(shown(b)).toLowerCase(), operator);
    case "+":
      return x + y;
    case "-":
      return isA("date", a) && isA("date", b) ? (timeOf(a.text) - timeOf(b.text)) / DAY : x - y;
    case "*":
      return x * y;
    case "/":
      return y === 0 ? null : x / y;
    case "round":
      return (Math.sign(x) * Math.round(Math.abs(x) * 10 ** y)) / 10 ** y;
    case "abs":
      return Math.abs(x);
    case "length":
      return [...String(first)].length;
    case "month-of-year":
      return date.getUTCMonth() + 1;
    case "day-of-month":
      return date.getUTCDate();
    case "weekday":
      return date.getUTCDay() || 7;
    case "hour":
      return date.getUTCHours();
    default:
      return periodName(String(first), operator as Unit);
  }
}

export function aggregate(name: AggregateName, all: readonly Plain[]): Plain {
  const values = all.filter((value) => value !== null).sort((a, b) => sortOrder(a, b) ?? 0);
  const sum = (values: Plain[]) => values.reduce((total: number, value) => total + Number(value), 0);
  if (name === "count") return values.length;
  if (name === "count-distinct") return new Set(values.map((value) => identityOf([value]))).size;
  if (name === "sum" && (values.length > 0 || all.length === 0)) return sum(values);
  if (values.length === 0) return null;
  if (name === "avg") return sum(values) / values.length;
  if (name === "median") return sum([values[(values.length - 1) >> 1], values[values.length >> 1]]) / 2;
  return values[name === "min" ? 0 : values.length - 1];
}
