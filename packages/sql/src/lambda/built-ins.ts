// The predicates that need no view: comparisons, periods and tests of text.

import { InputError } from "@espalier/io";
import type { Catalog, Value } from "@espalier/schema";
import { type Comparison, MIRRORED } from "../tree/query.ts";

/**
 * An argument of a built-in predicate. `value` is set for a constant, which becomes a parameter only if `sql` is
 * called.
 */
export interface Operand {
  sql(): string;
  readonly value?: Value;
}

type Bind = (value: Value) => string;

/** A predicate that needs no view. */
export interface BuiltIn {
  readonly arities: readonly number[];
  readonly wording: string;
  /** Whether it depends on the order of its arguments' values. */
  readonly isOrdering?: boolean;
  condition(operands: readonly Operand[], bind: Bind): string;
}

/** The texts from `start` up to, but not including, `end`: every ISO timestamp within a day, month or year. */
interface Period {
  readonly start: string;
  readonly end: string;
}

const DAY_OR_MONTH = /^\d{4}-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?$/;

// The period of all timestamps that start with a prefix. "~" sorts after anything that can follow a date in one.
const periodFrom = (prefix: string): Period => ({ start: prefix, end: `${prefix}~` });

function periodOf(value: Value | undefined): Period | undefined {
  return typeof value === "string" && DAY_OR_MONTH.test(value) ? periodFrom(value) : undefined;
}

function compareWithPeriod(time: string, comparison: Comparison, { start, end }: Period, bind: Bind): string {
  if (comparison === "<" || comparison === ">=") return `${time} ${comparison} ${bind(start)}`;
  if (comparison === "<=" || comparison === ">") return `${time} ${comparison === ">" ? ">=" : "<"} ${bind(end)}`;
  const within = `${time} >= ${bind(start)} AND ${time} < ${bind(end)}`;
  return comparison === "=" ? within : `NOT (${within})`;
}

/** Writes a comparison. A date stands for its whole day, so that "up to 31 May" includes that evening. */
function compare(left: Operand, comparison: Comparison, right: Operand, bind: Bind): string {
  const [leftPeriod, rightPeriod] = [periodOf(left.value), periodOf(right.value)];
  if (rightPeriod) return compareWithPeriod(left.sql(), comparison, rightPeriod, bind);
  if (leftPeriod) return compareWithPeriod(right.sql(), MIRRORED[comparison], leftPeriod, bind);
  // SQLite would compare a column of numbers stored as text by spelling, and put "9" above "10".
  const isNumeric = comparison !== "=" && comparison !== "!=" && typeof (left.value ?? right.value) === "number";
  const side = ({ sql, value }: Operand) => (isNumeric && value !== undefined ? `CAST(${sql()} AS NUMERIC)` : sql());
  return `${side(left)} ${comparison} ${side(right)}`;
}

function during([time, first, last = first]: readonly Operand[], bind: Bind): string {
  const [from, to] = [first, last].map(({ value }) => {
    // Add a hyphen to a year, so that a column of type DATE does not convert it to a number.
    const period = /^\d{4}$/.test(String(value)) ? periodFrom(`${value}-`) : periodOf(value);
    if (period) return period;
    throw new InputError('"during" needs a year, a month or a day.', { remedy: "Write 2024, 2024-05 or 2024-05-31." });
  });
  return compareWithPeriod(time.sql(), "=", { start: from.start, end: to.end }, bind);
}

const comparing = (comparison: Comparison, wording: string): BuiltIn => ({
  arities: [2],
  wording: `{1} ${wording} {2}`,
  isOrdering: comparison !== "=" && comparison !== "!=",
  condition: ([left, right], bind) => compare(left, comparison, right, bind),
});

/** Makes a case-insensitive text test. It avoids LIKE, so that `%` and `_` in a user's text are not wildcards. */
const matching = (wording: string, test: (text: string, part: string) => string): BuiltIn => ({
  arities: [2],
  wording: `{1} ${wording} {2}`,
  condition([text, part], bind) {
    // SQLite's `lower` knows only ASCII, so the other letters of the constant are folded one by one.
    const capitals = new Set(
      String(part.value ?? "")
        .toUpperCase()
        .match(/(?!\p{ASCII})\p{Lu}/gu),
    );
    const folded = (sql: string) =>
      [...capitals].reduce(
        (rest, letter) => `replace(${rest}, ${bind(letter)}, ${bind(letter.toLowerCase())})`,
        `lower(${sql})`,
      );
    return test(folded(text.sql()), folded(part.sql()));
  },
});

const BUILT_INS = new Map<string, BuiltIn>(
  Object.entries({
    "=": comparing("=", "is"),
    "!=": comparing("!=", "is not"),
    "<": comparing("<", "is less than"),
    "<=": comparing("<=", "is at most"),
    ">": comparing(">", "is greater than"),
    ">=": comparing(">=", "is at least"),
    between: {
      arities: [3],
      wording: "{1} is from {2} to {3}",
      isOrdering: true,
      condition: ([value, low, high], bind) =>
        `${compare(value, ">=", low, bind)} AND ${compare(value, "<=", high, bind)}`,
    },
    during: { arities: [2, 3], wording: "{1} is in {2} to {3}", condition: during },
    contains: matching("contains", (text, part) => `instr(${text}, ${part}) > 0`),
    starts_with: matching("starts with", (text, part) => `instr(${text}, ${part}) = 1`),
    ends_with: matching(
      "ends with",
      (text, part) => `substr(${text}, length(${text}) - length(${part}) + 1) = ${part}`,
    ),
  }),
);

/** Finds a built-in predicate. A view of the same name overrides it, since a user's "contains" may be about regions. */
export function builtInOf(predicate: string, arity: number, catalog: Catalog | undefined): BuiltIn | undefined {
  const builtIn = BUILT_INS.get(predicate);
  return builtIn?.arities.includes(arity) && !catalog?.find(predicate, arity) ? builtIn : undefined;
}
