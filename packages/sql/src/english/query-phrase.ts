// The phrases that make up a query's English, and the brackets that keep one phrase from running into the next.

import type { ColumnType } from "@espalier/schema";
import {
  COMPARISONS,
  type Expression,
  firstSelect,
  isOneOf,
  type Reference,
  type Select,
  type SetOperation,
  TEXT_TESTS,
  UNITS,
} from "../tree/query.ts";
import type { Names } from "./query-names.ts";

/**
 * A phrase's precedence, which decides where it needs brackets. From the highest: "order total" is tight; "price times
 * quantity" is a formula; "orders placed in 2024" is trailing, as later words could seem part of it; "A and B" is a
 * list.
 */
const SHAPES = ["tight", "formula", "trailing", "list"] as const;
type Shape = (typeof SHAPES)[number];

export interface Phrase {
  readonly text: string;
  readonly shape: Shape;
}

export const phrase = (text: string, shape: Shape = "tight"): Phrase => ({ text, shape });

/** The phrase's text, in brackets if its precedence is below `loosest`. */
export const atMost = (loosest: Shape, { text, shape }: Phrase) =>
  SHAPES.indexOf(shape) > SHAPES.indexOf(loosest) ? `(${text})` : text;

export const withoutThe = (text: string) => text.replace(/^the /, "");

/** The English generators for values and queries. The files call each other through it, to avoid an import cycle. */
export interface Reader {
  readonly names: Names;
  value(value: Expression): Phrase;
  query(query: Select | SetOperation): string;
}

const CONDITIONS = ["and", "or", "not", "between", "in", "missing", ...COMPARISONS, ...TEXT_TESTS];

/** A value's type, as far as its wording depends on it. */
export function typeOf(value: Expression, names: Names): ColumnType | "row" {
  switch (value.kind) {
    case "reference":
      return value.column === undefined ? "row" : (names.column(value).column?.type ?? "number");
    case "literal":
      return value.type;
    case "period":
      return "date";
    case "has":
      return "boolean";
    case "call":
      return CONDITIONS.includes(value.operator) ? "boolean" : isOneOf(UNITS, value.operator) ? "date" : "number";
    case "aggregate":
      return value.name === "min" || value.name === "max" ? typeOf(value.value, names) : "number";
    case "trend":
      return "number";
    case "subquery":
      return typeOf(firstSelect(value.query).show[0], names);
  }
}

export const isRow = (value: Expression): value is Reference & { column?: undefined } =>
  value.kind === "reference" && value.column === undefined;

export const isSameRow = (a: Reference, b: Reference, names: Names) => names.row(a).one === names.row(b).one;
