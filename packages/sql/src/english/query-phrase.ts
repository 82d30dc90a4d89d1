// The pieces of a reading, and the brackets that keep one piece from running into the next.
import type { ColumnType } from "@espalier/schema";
import {
  COMPARISONS,
  type Expression,
  type Reference,
  type Select,
  type SetOperation,
  TEXT_TESTS,
  UNITS,
} from "../tree/query.ts";
import type { Names } from "./query-names.ts";

/**
 * How loosely a phrase holds together, from the tightest: "order total"; "price times quantity"; "orders placed in
 * 2024", whose end could take in what follows; and conditions that "and" or "or" joins.
 */
const SHAPES = ["tight", "formula", "trailing", "list"] as const;
type Shape = (typeof SHAPES)[number];

export interface Phrase {
  readonly text: string;
  readonly shape: Shape;
}

export const phrase = (text: string, shape: Shape = "tight"): Phrase => ({ text, shape });

/** The phrase's text, in brackets if it is looser than its place allows. */
export const atMost = (loosest: Shape, { text, shape }: Phrase) =>
  SHAPES.indexOf(shape) > SHAPES.indexOf(loosest) ? `(${text})` : text;

export const withoutThe = (text: string) => text.replace(/^the /, "");

/** Values, conditions and queries hold each other, and so read each other through this. */
export interface Reader {
  readonly names: Names;
  value(value: Expression): Phrase;
  query(query: Select | SetOperation): string;
}

export const isOneOf = <Item extends string>(items: readonly Item[], item: string): item is Item =>
  items.includes(item as Item);

const CONDITIONS = ["and", "or", "not", "between", "in", "missing", ...COMPARISONS, ...TEXT_TESTS];

/** As much of a value's type as its wording depends on. */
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
    case "subquery": {
      const { query } = value;
      return typeOf(query.kind === "set" ? { kind: "subquery", query: query.left } : query.show[0], names);
    }
  }
}

export const isRow = (value: Expression): value is Reference & { column?: undefined } =>
  value.kind === "reference" && value.column === undefined;

export const isSameRow = (a: Reference, b: Reference, names: Names) => names.row(a).one === names.row(b).one;

/** The operands of nested `and`s, or of nested `or`s. */
export const joinedBy = (operator: "and" | "or", condition: Expression): Expression[] =>
  condition.kind === "call" && condition.operator === operator
    ? condition.operands.flatMap((operand) => joinedBy(operator, operand))
    : [condition];
