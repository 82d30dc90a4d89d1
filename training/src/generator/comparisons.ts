// The ways to compare with a number, and to name a period.
import { capitalised, MONTHS } from "@espalier/text/word-classes";
import { TODAY } from "../questions/sets.ts";
import { need } from "./speaker.ts";
import type { Field } from "./survey.ts";
import type { Phrase, Vocabulary } from "./vocabulary.ts";

/** Words such as "at least 3", and the condition that they make of a value. */
export interface Test {
  readonly text: string;
  readonly of: (value: string) => string;
}

const test = (operator: string, operand: string | number, text: string): Test => ({
  text,
  of: (value) => `(${operator} ${value} ${operand})`,
});

/** `isCount` keeps to words that can stand before a noun: "more than 3 orders". */
export function numberTest(
  v: Vocabulary,
  draw: () => number,
  { isCount = false, spell = (text: string) => text } = {},
): Test {
  const [a, b] = [draw(), draw()];
  const bounded = a > 0 ? 1 : 0;
  const n = spell(v.numeral(a));
  const [low, high] = [Math.min(a, b), Math.max(a, b)];
  const [from, to] = [low, high].map((end) => spell(v.numeral(end)));
  const more = isCount ? "more" : v.say`(more|more|greater|greater|higher|larger|bigger)`;
  const less = isCount ? v.say`(fewer|less)` : v.say`(less|less|lower|smaller)`;
  const range = (made: Test) => need(low < high && made);
  return v.oneOf<Test>(
    [5, () => test(">", a, v.say`(${more} than|${more} than|over|over|above|(exceeding|in excess of|>|above)) ${n}`)],
    [4 * bounded, () => test("<", a, v.say`(${less} than|${less} than|under|under|below|(below|<)) ${n}`)],
    [
      2.5 * bounded,
      () =>
        test(
          ">=",
          a,
          v.say`(at least ${n}|at least ${n}|${n} or (more|${more})|(no|not) ${less} than ${n}|(a minimum of|>=|${more} than or equal to) ${n})`,
        ),
    ],
    [
      2 * bounded,
      () =>
        test(
          "<=",
          a,
          v.say`(at most ${n}|at most ${n}|${n} or ${less}|(no|not) ${more} than ${n}|up to ${n}|(a maximum of|<=|${less} than or equal to) ${n})`,
        ),
    ],
    [1, () => test("=", a, isCount ? v.say`(exactly|exactly|only|just|) ${n}` : v.say`(exactly|equal to|) ${n}`)],
    [
      1.5,
      () =>
        range(
          test("between", `${low} ${high}`, v.say`(between ${from} and|between ${from} and|from ${from} to) ${to}`),
        ),
    ],
    [
      isCount ? 0 : 0.3,
      () =>
        range({
          text: v.say`(above|over|more than) ${from} (and|but) (below|under|less than) ${to}`,
          of: (x) => `(and (> ${x} ${low}) (< ${x} ${high}))`,
        }),
    ],
    [
      isCount ? 0 : 0.3,
      () =>
        range({
          text: v.say`[either] (below|under|less than) ${from} or (above|over|more than) ${to}`,
          of: (x) => `(or (< ${x} ${low}) (> ${x} ${high}))`,
        }),
    ],
  );
}

export const countTest = (v: Vocabulary) =>
  numberTest(v, () => v.pick([2, 2, 3, 3, 4, 5, 6, 8, 10, 12, 20, 50]), { isCount: true });

const MONTH_NAMES = MONTHS.map(capitalised);
const ORDINALS = ["first", "second", "third", "fourth"];
const [THIS_YEAR, THIS_MONTH] = TODAY.split("-").map(Number);
const padded = (number: number) => String(number).padStart(2, "0");

function absolutePeriod(v: Vocabulary, field: Field): Phrase & { readonly preposition?: string } {
  const year = v.pick(field.values);
  const [month, day, quarter] = [1 + v.random.int(12), 1 + v.random.int(28), 1 + v.random.int(4)];
  const name = v.chance(0.2) ? MONTH_NAMES[month - 1].slice(0, 3) : MONTH_NAMES[month - 1];
  const said = v.chance(0.5) ? name.toLowerCase() : name;
  const latest = (first: number) => (first <= THIS_MONTH ? THIS_YEAR : THIS_YEAR - 1);
  const date = `${year}-${padded(month)}-${padded(day)}`;
  const parts = field.role === "date" ? 1 : 0;
  return v.oneOf<Phrase & { preposition?: string }>(
    [5, () => ({ form: year, text: year })],
    [2 * parts, () => ({ form: `"${year}-${padded(month)}"`, text: `${said} ${year}` })],
    [parts, () => ({ form: `"${latest(month)}-${padded(month)}"`, text: said })],
    [
      parts,
      () => ({
        form: `"${year}-Q${quarter}"`,
        text: v.say`((Q|q)${quarter}|(Q|q)${quarter}|the ${ORDINALS[quarter - 1]} quarter of) ${year}`,
      }),
    ],
    [parts / 2, () => ({ form: `"${latest(quarter * 3 - 2)}-Q${quarter}"`, text: v.say`(Q|q)${quarter}` })],
    [
      parts,
      () => ({
        form: `"${date}"`,
        text: v.say`(${date}|${day} ${said} ${year}|${said} ${day}, ${year})`,
        preposition: "on",
      }),
    ],
  );
}

function relativeTest(v: Vocabulary, field: Field): Test {
  const unit = v.pick(["week", "month", "month", "quarter", "year", "year"]);
  const [count, span] = v.pick([
    [7, "day"],
    [14, "day"],
    [30, "day"],
    [60, "day"],
    [90, "day"],
    [2, "week"],
    [4, "week"],
    [3, "month"],
    [6, "month"],
    [12, "month"],
    [2, "year"],
    [5, "year"],
  ] as const);
  const length = `${v.numeral(count)} ${span}s`;
  const ahead = /due|expir|end|renew|schedul|deadline|start/.test(field.label) ? 1.5 : 0;
  return v.oneOf<Test>(
    [
      3,
      () =>
        test(
          "=",
          `(calendar 0 ${unit})`,
          v.say`(this ${unit}|this ${unit}|this ${unit}|so far this ${unit}|in the current ${unit})`,
        ),
    ],
    [0.5, () => test("=", "(calendar 0 year)", v.say`(YTD|ytd|year to date)`)],
    [4, () => test("=", `(calendar -1 ${unit})`, v.say`(last|last|last|last|in the previous|during last) ${unit}`)],
    [0.6, () => test("=", "(calendar 0 day)", "today")],
    [0.6, () => test("=", "(calendar -1 day)", "yesterday")],
    [
      3,
      () =>
        test(
          "=",
          `(past ${count} ${span})`,
          v.say`(in the|in the|over the|within the|during the|) (last|past) ${length}`,
        ),
    ],
    [0.7, () => test("<", `(past ${count} ${span})`, v.say`(more than|over) ${length} ago`)],
    [0.3, () => test("<", `(calendar 0 ${unit})`, `before this ${unit}`)],
    [0.3, () => test(">=", `(calendar -1 ${unit})`, `since last ${unit}`)],
    [
      ahead,
      () =>
        test(
          "=",
          `(coming ${count} ${span})`,
          v.say`(in the next|within the next|in the coming|over the next) ${length}`,
        ),
    ],
    [ahead, () => test("=", `(calendar 1 ${unit})`, `next ${unit}`)],
    [ahead / 3, () => test("=", "(calendar 1 day)", "tomorrow")],
  );
}

export function periodTest(v: Vocabulary, field: Field): Test {
  const { form, text, preposition } = absolutePeriod(v, field);
  const within = preposition ?? v.say`(in|in|in|during)`;
  const year = Number(v.pick(field.values));
  const later = year + 1 + v.random.int(3);
  const [first, last] = v.several([...MONTH_NAMES.keys()], 2).sort((a, b) => a - b);
  const isDate = field.role === "date";
  return v.oneOf<Test>(
    [isDate ? (year > THIS_YEAR - 4 ? 10 : 4) : 0, () => relativeTest(v, field)],
    [6, () => test("=", form, `${within} ${text}`)],
    [1.5, () => test(">", form, v.say`(after|after|after|later than) ${text}`)],
    [2, () => test("<", form, v.say`(before|before|before|earlier than|prior to) ${text}`)],
    [
      2,
      () =>
        test(
          ">=",
          form,
          v.say`(since ${text}|since ${text}|since ${text}|${within} or after ${text}|${within} ${text} or later|from ${text} onwards)`,
        ),
    ],
    [
      0.8,
      () =>
        test(
          "<=",
          form,
          v.say`((until|up to|through|no later than) ${text}|${within} or before ${text}|${within} ${text} or earlier)`,
        ),
    ],
    [1, () => test("between", `${year} ${later}`, v.say`(between ${year} and|from ${year} (to|through)) ${later}`)],
    [0.5, () => test("in", `${year} ${later}`, v.say`in [either] ${year} or ${later}`)],
    [
      isDate ? 0.6 : 0,
      () =>
        test(
          "between",
          `"${year}-${padded(first + 1)}" "${year}-${padded(last + 1)}"`,
          v.say`(between ${MONTH_NAMES[first]} and|from ${MONTH_NAMES[first]} to) ${MONTH_NAMES[last]} ${year}`,
        ),
    ],
  );
}
