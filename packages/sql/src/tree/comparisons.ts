// Type-checks a comparison. A literal takes the other side's type, a row becomes its name or key, and a period its
// bounds.
//   (= orders.placed_at 2024)  ->  placed_at >= 2024-01-01 and placed_at < 2025-01-01
import { InputError } from "@espalier/io";
import { literalType } from "@espalier/lf";
import { type Bounds, relativePeriod, writtenPeriod } from "./periods.ts";
import { type Comparison, type Literal, MIRRORED, type Period } from "./query.ts";
import { call, keyOf, literal, shownAs, shownBy, type Typed, type ValueType, withShown } from "./typed.ts";

/** One side of a comparison: a typed value, or a literal or period that takes its type from the other side. */
export type Side = Typed | Literal | Period;

export const NOUNS: Readonly<Record<ValueType, string>> = {
  number: "a number",
  text: "a text",
  date: "a date",
  boolean: "a condition",
  blob: "binary data",
  row: "a row",
};

const isWritten = (side: Side): side is Literal | Period => side.kind === "literal" || side.kind === "period";

export function mistyped(problem: string): InputError {
  return new InputError(problem, { remedy: "If a column has the wrong type, correct it in the description file." });
}

export function boundsOf(side: Literal | Period, today: string): Bounds {
  const bounds = side.kind === "period" ? relativePeriod(side, today) : writtenPeriod(side.text);
  if (bounds) return bounds;
  throw new InputError(side.kind === "period" ? "this period is too far off." : `"${side.text}" is not a date.`, {
    remedy: 'Write it as 2024, "2024-Q2", "2024-05", "2024-05-31" or "2024-05-31 08:00".',
  });
}

export function compare(operator: Comparison, left: Side, right: Side, today: string): Typed {
  if (isWritten(left) && !isWritten(right)) return compare(MIRRORED[operator], right, left, today);
  const value = isWritten(left) ? alone(left, today) : left;
  if (!isWritten(right)) return call("boolean", operator, ...matched(value, right));
  const subject = besideWritten(value, right);
  const doubt = subject.kind === "column" && subject.column.mayBeDays;
  if (doubt && (right.kind === "period" || /^(?:19|20)\d\d(?:-|$)/.test(right.text)))
    throw new InputError(doubt.problem, { remedy: doubt.remedy });
  if (subject.type !== "date") return call("boolean", operator, subject, typedLike(subject, right, today));
  const { from, before } = boundsOf(right, today);
  const isBefore = (bound: string) => call("boolean", "<", subject, literal("date", bound));
  const isFrom = (bound: string) => call("boolean", ">=", subject, literal("date", bound));
  if (operator === "=") return call("boolean", "and", isFrom(from), isBefore(before));
  if (operator === "!=") return call("boolean", "or", isBefore(from), isFrom(before));
  return { "<": isBefore(from), "<=": isBefore(before), ">": isFrom(before), ">=": isFrom(from) }[operator];
}

/** Type-checks `(in A B...)`. It stays one IN test where it can, and otherwise becomes an `or` of equalities. */
export function membership(left: Side, members: readonly Side[], today: string): Typed {
  const [only] = members;
  if (members.length === 1 && only.kind === "subquery" && !only.aggregate) {
    return call("boolean", "in", ...matched(isWritten(left) ? alone(left, today) : left, only));
  }
  const tests = members.map((member) => compare("=", left, member, today));
  const sides = tests.flatMap((test) => (test.kind === "call" && test.operator === "=" ? [test.operands] : []));
  const isOneTest = sides.length === tests.length && sides.every(([a, b]) => a === left && b.kind === "literal");
  return isOneTest ? call("boolean", "in", sides[0][0], ...sides.map(([, b]) => b)) : call("boolean", "or", ...tests);
}

/**
 * Types a literal or period that is not compared with a column. A literal keeps its own type, and a period stands for
 * its first day.
 */
export function alone(side: Literal | Period, today: string): Typed {
  return side.kind === "period" ? literal("date", boundsOf(side, today).from) : literal(side.type, side.text);
}

/** The value to compare a literal with: for a row, its name or key; for `(month D)`, the date `D` itself. */
function besideWritten(value: Typed, written: Literal | Period): Typed {
  if (value.type === "row") return besideWritten(asValue(value, written.kind === "literal" && written.type), written);
  if (value.kind === "call") {
    const isPeriod = value.operator === "month" || value.operator === "quarter";
    if (isPeriod || (value.operator === "year" && written.kind === "period")) return value.operands[0];
  }
  // Cast a code of no declared type to text, since SQLite converts the literal only for a column with a declared type.
  const isUntyped = value.kind === "column" && value.column.type === "code" && value.column.stored === "other";
  return isUntyped ? call("text", "text", value) : value;
}

function typedLike({ type }: Typed, written: Literal | Period, today: string): Typed {
  if (written.kind === "period") {
    const isYear = type === "number" && written.span === "calendar" && written.unit === "year";
    if (isYear) return literal("number", boundsOf(written, today).from.slice(0, 4));
    throw mistyped(`a period is compared with ${NOUNS[type]}.`);
  }
  const { text } = written;
  if (type === "text" || (type === "number" && literalType(text) === "number")) return literal(type, text);
  if (type === "blob" && /^(?:[\da-f]{2})*$/i.test(text)) return literal(type, text);
  const truth = ["false", "true", "0", "1"].indexOf(text);
  if (type === "boolean" && truth >= 0) return literal(type, String(truth % 2 === 1));
  if (type === "number" && written.type === "boolean") return literal(type, String(truth));
  throw mistyped(`"${text}" is compared with ${NOUNS[type]}.`);
}

/** Turns a row into a comparable value: its name if it is compared with a text, and otherwise its key. */
function asValue(value: Typed, beside: ValueType | false, isKey = beside !== "text"): Typed {
  if (value.kind === "subquery") {
    const query = withShown(value.query, ([first]) => {
      const shown = asValue(first, beside, isKey);
      return shown.kind === "call" && shown.operator === "tuple" ? shown.operands : [shown];
    });
    return { ...value, query, type: asValue(shownBy(value.query)[0], beside, isKey).type };
  }
  if (value.kind !== "row") return value;
  const key = keyOf(value.place);
  if (!isKey || (beside !== "row" && key.length > 1)) return shownAs(value);
  return key.length === 1 ? key[0] : call("row", "tuple", ...key);
}

/** Replaces a row, or a subquery of rows, by its name. Any other value stays as it is. */
export const named = (value: Typed): Typed => (value.type === "row" ? asValue(value, "text") : value);

const firstOf = (value: Typed): Typed => (value.kind === "subquery" ? shownBy(value.query)[0] : value);

function tableOf(value: Typed) {
  const first = firstOf(value);
  return first.kind === "row" ? first.place.table : undefined;
}

/** Whether the value is a column of the table `parent`'s key, or of a foreign key to that table. */
function refersTo(value: Typed, parent: string | undefined): boolean {
  const first = firstOf(value);
  if (first.kind !== "column") return false;
  const { name, key, foreignKeys } = first.place.table;
  const keys = [{ parent: name, columns: key }, ...foreignKeys];
  return keys.some((each) => each.parent === parent && each.columns.includes(first.column.name));
}

/** Converts two values to one type, or throws if they cannot be compared. */
function matched(left: Typed, right: Typed): [Typed, Typed] {
  const [a, b] = [left, right].map((value, index) => {
    const other = index === 0 ? right : left;
    if (value.type !== "row") return value;
    if (other.type === "row" && tableOf(value) !== tableOf(other)) return named(value);
    return asValue(value, other.type, other.type !== "text" || refersTo(other, tableOf(value)?.name));
  });
  if (a.type === b.type) return [a, b];
  const isCode = (value: Typed) => firstOf(value).kind === "column" && value.type === "text";
  if (isCode(a) && b.type === "number") return [a, asText(b)];
  if (isCode(b) && a.type === "number") return [asText(a), b];
  throw mistyped(`${NOUNS[a.type]} is compared with ${NOUNS[b.type]}.`);
}

export function asText(value: Typed): Typed {
  if (value.type === "text") return value;
  if (value.kind !== "subquery" || value.aggregate) return call("text", "text", value);
  return { ...value, type: "text", query: withShown(value.query, ([first]) => [asText(first)]) };
}
