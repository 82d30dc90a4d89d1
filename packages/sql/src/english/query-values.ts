// English for a value: `(avg (count orders) (per customers))` is "the average number of orders per customer".
import {
  type Aggregate,
  type Call,
  DATE_PARTS,
  type Expression,
  isOneOf,
  partsOf,
  rowOf,
  type Trend,
} from "../tree/query.ts";
import { conditionOf, rowsWhere } from "./query-conditions.ts";
import { timeOfPeriod } from "./query-periods.ts";
import { atMost, isRow, type Phrase, phrase, type Reader, typeOf, withoutThe } from "./query-phrase.ts";
import { listOf } from "./wording.ts";

const ARITHMETIC_WORDS: Partial<Record<string, string>> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "divided by",
};

const FUNCTION_NOUNS: Partial<Record<string, string>> = {
  abs: "absolute value",
  "month-of-year": "month of the year",
  "day-of-month": "day of the month",
  weekday: "day of the week",
};

export function phraseOf(value: Expression, reader: Reader): Phrase {
  const { names } = reader;
  const isTest = typeOf(value, names) === "boolean" && isOneOf(["reference", "call", "has"], value.kind);
  if (isTest) return phrase(`whether ${atMost("trailing", conditionOf(value, reader))}`, "trailing");
  switch (value.kind) {
    case "reference":
      return phrase(value.column === undefined ? `the ${names.row(value).one}` : names.column(value).one);
    case "literal":
      return phrase(value.type === "text" ? JSON.stringify(value.text) : value.text);
    case "period":
      return phrase(timeOfPeriod(value).text);
    case "aggregate":
      return aggregateOf(value, reader);
    case "trend":
      return trendOf(value, reader);
    case "subquery": {
      const { query } = value;
      const text = reader.query(query);
      const [total] = query.kind === "query" && query.show[0].kind === "aggregate" ? query.show.map(reader.value) : [];
      const isTotal = total?.shape === "tight" && total.text === text;
      return phrase(isTotal ? `the overall ${withoutThe(text)}` : `the result of (${text})`);
    }
    default:
      return callOf(value as Call, reader);
  }
}

/** The English name of the date part that a value extracts: "month" for `(month orders.placed_at)`. */
export const datePartOf = (value: Expression) =>
  value.kind === "call" && isOneOf(DATE_PARTS, value.operator)
    ? (FUNCTION_NOUNS[value.operator] ?? value.operator)
    : undefined;

/** The adjectives for a value's least and greatest: "earliest" and "latest", say. */
export function extremesOf(value: Expression, reader: Reader): readonly [least: string, greatest: string] {
  // A row is sorted by its name, which may be a number.
  const name = isRow(value) ? reader.names.table(value.table).shownBy : [];
  const sorted = isRow(value) && name.length === 1 ? { ...value, column: name[0] } : value;
  const type = typeOf(sorted, reader.names);
  if (type === "date") return ["earliest", "latest"];
  return type === "text" || type === "row" ? ["alphabetically first", "alphabetically last"] : ["lowest", "highest"];
}

function callOf({ operator, operands }: Call, reader: Reader): Phrase {
  const [first, second] = operands.map((operand) => atMost("tight", reader.value(operand)));
  const word = ARITHMETIC_WORDS[operator];
  if (word) return phrase(`${first} ${word} ${second}`, "formula");
  if (operator !== "round") return phrase(`the ${FUNCTION_NOUNS[operator] ?? operator} of ${first}`);
  const precision = second ? `${second} decimal place${second === "1" ? "" : "s"}` : "a whole number";
  return phrase(`${first} rounded to ${precision}`, "formula");
}

const hasAggregate = (value: Expression) => partsOf(value).some(({ kind }) => kind === "aggregate" || kind === "trend");

function aggregateOf(aggregate: Aggregate, reader: Reader): Phrase {
  const { name, value, where, per } = aggregate;
  if (name === "count" && isRow(value) && !per) {
    const { text, shape } = rowsWhere(value, where, reader);
    return phrase(`the number of ${text}`, shape);
  }
  let whole = phrase(unrestricted(aggregate, reader));
  if (per) {
    const groups = listOf(per.map((group) => withoutThe(atMost("tight", reader.value(group)))));
    // Avoid "per" for a plain value: "the average price per order" would suggest a result row for each order.
    const each = hasAggregate(value) ? "per" : "taken once for each";
    whole = phrase(`${whole.text} ${each} ${per.length > 1 ? `(${groups})` : groups}`, "trailing");
  }
  if (!where) return whole;
  const restriction =
    value.kind === "reference"
      ? `for ${rowsWhere(rowOf(value), where, reader).text}`
      : `where ${atMost("trailing", conditionOf(where, reader))}`;
  return phrase(`${whole.text} ${restriction}`, "trailing");
}

function unrestricted({ name, value }: Aggregate, reader: Reader): string {
  const { names } = reader;
  const inner = value.kind === "subquery" ? `(${reader.query(value.query)})` : atMost("tight", reader.value(value));
  const isNoun = value.kind === "reference" && typeOf(value, names) !== "boolean";
  const values = value.kind === "subquery" ? `results of ${inner}` : `values of ${inner}`;
  if (name === "count" || name === "count-distinct") {
    const noun = isNoun && (value.column === undefined ? names.row(value) : names.column(value));
    return `the number of ${name === "count" ? "" : "different "}${noun ? noun.many : values}`;
  }
  const object = value.kind === "subquery" ? `the ${values}` : inner;
  if (name === "sum") {
    const isMeasure = isNoun && value.column !== undefined && !names.column(value).column;
    return isMeasure && !/\btotal\b/.test(inner) ? `total ${inner}` : `the sum of ${object}`;
  }
  const [min, max] = extremesOf(value, reader);
  const adjective = { min, max, avg: "average", median: "median" }[name];
  const isCount = value.kind === "aggregate" && inner.startsWith("the number ");
  const takesAdjective = (isNoun || isCount) && inner.split(" ")[0] !== adjective.split(" ").at(-1);
  return takesAdjective ? `the ${adjective} ${withoutThe(inner)}` : `the ${adjective} of ${object}`;
}

function trendOf({ name, value }: Trend, reader: Reader): Phrase {
  const inner = atMost("tight", reader.value(value));
  if (name !== "share") {
    return phrase(`the ${name === "growth" ? "percentage " : ""}change in ${inner} from the period before`, "formula");
  }
  if (value.kind !== "aggregate" || !value.where) return phrase(`${inner} as a percentage of the whole`, "formula");
  if (value.name === "count" && isRow(value.value) && !value.per) {
    return phrase(`the percentage of ${rowsWhere(value.value, value.where, reader).text}`, "trailing");
  }
  const whole = atMost("tight", reader.value({ ...value, where: undefined }));
  return phrase(`${inner} as a percentage of ${whole}`, "formula");
}
