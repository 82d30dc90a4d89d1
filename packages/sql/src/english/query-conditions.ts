// English for a condition. `(> orders.total 5)` is "order total is above 5" as a sentence, and "whose total is above 5"
// after "orders".

import { capitalised, MONTHS, WEEKDAYS } from "@espalier/text/word-classes";
import {
  type Call,
  COMPARISONS,
  type Comparison,
  type Expression,
  type Has,
  isOneOf,
  MIRRORED,
  operandsOf,
  type Reference,
} from "../tree/query.ts";
import { type Time, timeOfLiteral, timeOfPeriod } from "./query-periods.ts";
import { atMost, isRow, isSameRow, type Phrase, phrase, type Reader, typeOf } from "./query-phrase.ts";
import { inflect, listOf, STATE } from "./wording.ts";

/** For each comparison: its words for amounts, and for dates. */
const COMPARED: Record<Comparison, readonly [amount: string, date: string]> = {
  "=": ["", ""],
  "!=": ["not ", "at a time other than "],
  "<": ["below ", "before "],
  "<=": ["at most ", "no later than "],
  ">": ["above ", "after "],
  ">=": ["at least ", "no earlier than "],
};

const TEXT_VERBS = { contains: "contains", starts: "starts with", ends: "ends with", like: "matches the pattern" };

/** English for a condition: a sentence or, given `rows`, a modifier for their plural noun ("whose total is 5"). */
export function conditionOf(condition: Expression, reader: Reader, rows?: Reference): Phrase {
  if (condition.kind === "has") return havingOf(condition, true, reader, rows);
  if (condition.kind !== "call") return flagOf(condition, true, reader, rows);
  const { operator, operands } = condition;
  if (operator === "and" || operator === "or") {
    const parts = operandsOf<Expression>(operator, condition).map((part) => conditionOf(part, reader, rows));
    // Order: "placed in 2024" first, beside its noun; then "whose ..."; and last any open-ended part, which would seem
    // to include what follows it.
    const place = ({ text, shape }: Phrase) => (shape === "trailing" ? 2 : Number(/^\(?(?:whose|where) /.test(text)));
    parts.sort((a, b) => place(a) - place(b));
    const texts = parts.map((part, at) => atMost(at === parts.length - 1 ? "trailing" : "formula", part));
    return phrase(texts.join(` ${operator} `), "list");
  }
  if (operator !== "not") return testOf(withConstantLast(condition), reader, rows);
  if (operands[0].kind === "has") return havingOf(operands[0], false, reader, rows);
  const denied = atMost("trailing", conditionOf(operands[0], reader, rows));
  return phrase(`${rows ? "other than those" : "it is not true that"} ${denied}`, "trailing");
}

/** English for a table's rows with an optional condition: "orders placed in 2024". */
export function rowsWhere(rows: Reference, condition: Expression | undefined, reader: Reader): Phrase {
  const { many } = reader.names.row(rows);
  if (!condition) return phrase(many);
  return phrase(`${many} ${atMost("trailing", conditionOf(condition, reader, rows))}`, "trailing");
}

function havingOf(has: Has, holds: boolean, reader: Reader, rows?: Reference): Phrase {
  const { text, shape } = rowsWhere(has.rows, has.where, reader);
  return phrase(`${rows ? "with" : "there are"} ${holds ? "" : "no "}${text}`, shape);
}

/** English for a boolean value. `is_active` is a verb phrase already, and `paid` becomes "is marked as paid". */
function flagOf(flag: Expression, holds: boolean, reader: Reader, rows?: Reference): Phrase {
  const { names } = reader;
  if (flag.kind !== "reference") return sentence(`${atMost("formula", reader.value(flag))} is ${holds}`, rows);
  const { own } = names.column(flag);
  const plural = rows !== undefined && isSameRow(flag, rows, names);
  const verb = STATE.test(own)
    ? inflect(own, { plural, negated: !holds })
    : `${plural ? "are" : "is"} marked as ${holds ? "" : "not "}${own}`;
  return plural ? phrase(`that ${verb}`) : sentence(`the ${names.row(flag).one} ${verb}`, rows);
}

const sentence = (text: string, rows?: Reference) => phrase(rows ? `where ${text}` : text);

const isConstant = ({ kind }: Expression) => kind === "literal" || kind === "period";

function withConstantLast(test: Call): Call {
  const [left, right] = test.operands;
  if (!isOneOf(COMPARISONS, test.operator) || !isConstant(left) || isConstant(right)) return test;
  return { kind: "call", operator: MIRRORED[test.operator], operands: [right, left] };
}

function testOf(test: Call, reader: Reader, rows?: Reference): Phrase {
  const { names } = reader;
  const [subject, other] = test.operands;
  const type = typeOf(subject, names);
  const literal = test.operator === "=" && other.kind === "literal" ? other : undefined;
  if (subject.kind === "reference") {
    if (type === "boolean" && literal?.type === "boolean")
      return flagOf(subject, literal.text === "true", reader, rows);
    const isOwn = rows !== undefined && isSameRow(subject, rows, names);
    if (isOwn && type === "row" && literal?.type === "text") return phrase(`named ${reader.value(literal).text}`);
    if (type !== "row" && type !== "boolean") {
      const { own, participle } = names.column(subject);
      const predicate = predicateOf(test, reader);
      const when = other && test.operands.slice(1).every(isConstant) && /^is (.*)/s.exec(predicate)?.[1];
      if (isOwn) return phrase(participle && when ? `${participle} ${when}` : `whose ${own} ${predicate}`);
      if (participle && when) return sentence(`the ${names.row(subject).one} was ${participle} ${when}`, rows);
    }
  }
  return sentence(`${atMost("formula", reader.value(subject))} ${predicateOf(test, reader)}`, rows);
}

/** The words that follow a test's first operand: "is above 5". */
function predicateOf({ operator, operands: [subject, ...others] }: Call, reader: Reader): string {
  if (operator === "missing") return "is missing";
  if (operator === "in" && others.length === 1 && others[0].kind === "subquery") {
    return `is among the results of (${reader.query(others[0].query)})`;
  }
  if (operator in TEXT_VERBS) {
    return `${TEXT_VERBS[operator as keyof typeof TEXT_VERBS]} ${atMost("formula", reader.value(others[0]))}`;
  }
  const isDate = typeOf(subject, reader.names) === "date";
  // A date takes a preposition ("is in May 2024"), but a part of one, such as its month, does not ("is May 2024").
  const isMoment = isDate && subject.kind !== "call";
  const objects = others.map((other) => objectOf(other, subject, reader));
  if (operator === "between") return `is between ${objects[0].text} and ${objects[1].text}`;
  if (operator === "=" || operator === "in") {
    const texts = objects.map(({ text, preposition }) => (isMoment && preposition ? `${preposition} ${text}` : text));
    return `is ${texts.length > 1 ? "either " : ""}${listOf(texts, "or")}`;
  }
  const [amount, date] = COMPARED[operator as Comparison];
  return `is ${(operator === "!=" ? isMoment : isDate) ? date : amount}${objects[0].text}`;
}

/** English for the right side of a test, which depends on the left: beside a month of the year, 5 is "May". */
function objectOf(object: Expression, subject: Expression, reader: Reader): Time {
  if (object.kind === "period") return timeOfPeriod(object);
  const plain = { text: atMost("formula", reader.value(object)) };
  if (object.kind !== "literal") return plain;
  if (typeOf(subject, reader.names) === "date") return timeOfLiteral(object.text) ?? plain;
  if (isRow(subject) && object.type === "number") return { text: `number ${object.text}` };
  const part = subject.kind === "call" ? subject.operator : undefined;
  const names = part === "weekday" ? WEEKDAYS : part === "month-of-year" ? MONTHS : [];
  const name = names.map(capitalised)[Number(object.text) - 1];
  return name ? { text: name } : plain;
}
