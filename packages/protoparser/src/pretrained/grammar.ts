// The grammar of sketches: query trees whose literals are still places in the question.
//   (query (show customers) (where (= customers.town (words 2 3))))
// A sketch is derived top down. Each action picks a production, or points to a word, a predicate or a part of an earlier query.

/** The type of a slot in the grammar, which decides what may fill it. */
export type Category =
  | "answer"
  | "rows"
  | "show"
  | "clause"
  | "sort"
  | "modifier"
  | "shown"
  | "value"
  | "amount"
  | "date"
  | "operand"
  | "condition"
  | "reference"
  | "table"
  | "foreign key"
  | "text"
  | "count"
  | "offset"
  | "unit"
  | "factor"
  | "first word"
  | "last word"
  | "numeral";

export interface Production {
  readonly name: string;
  readonly fills: readonly Category[];
  readonly slots: readonly Category[];
  /** If set, the last slot is a list, and this is its minimum length. */
  readonly least?: number;
}

function productions(
  names: string,
  fills: readonly Category[],
  slots: readonly Category[] = [],
  least?: number,
): Production[] {
  return names.split(" ").map((name) => ({ name, fills, slots, least }));
}

const VALUE: readonly Category[] = ["shown", "value", "operand"];
const NUMBER: readonly Category[] = [...VALUE, "amount"];
const TEST: readonly Category[] = ["condition", "shown"];

/** Unit conversions for a number in the question, by name: `*60` turns 30 minutes into 1,800 seconds. */
export const FACTORS: Readonly<Record<string, number>> = Object.fromEntries(
  [1, 7, 12, 24, 60, 100, 365, 1000, 1024, 3600, 60_000, 1e6, 1024 ** 2, 1024 ** 3, 3.6e6].flatMap((factor) => [
    [`*${factor}`, factor],
    ...([12, 60, 100, 1000, 1e6].includes(factor) ? [[`/${factor}`, 1 / factor]] : []),
  ]),
);

/** The grammar. Do not reorder it: the shipped model's weights follow this order, and so do a query's clauses. */
export const PRODUCTIONS: readonly Production[] = [
  ...productions("end", []),
  ...productions("unanswerable", ["answer"]),
  ...productions("query", ["answer", "rows", "value", "operand", "amount"], ["show", "clause"], 0),
  ...productions("union intersect except", ["answer", "rows", "value", "operand"], ["rows", "rows"]),
  ...productions("show", ["show"], ["shown"], 1),
  ...productions("where", ["clause", "modifier"], ["condition"], 1),
  ...productions("per", ["modifier"], ["value"], 1),
  ...productions("by", ["clause"], ["value"], 1),
  ...productions("having", ["clause"], ["condition"], 1),
  ...productions("distinct", ["clause"]),
  ...productions("most least", ["clause"], ["value"]),
  ...productions("order", ["clause"], ["sort"], 1),
  ...productions("limit offset", ["clause"], ["count"]),
  ...productions("asc desc", ["sort"], ["value"]),
  ...productions("and or", TEST, ["condition"], 2),
  ...productions("not", TEST, ["condition"]),
  ...productions("= != < <= > >=", TEST, ["value", "operand"]),
  ...productions("between", TEST, ["value", "operand", "operand"]),
  ...productions("in", TEST, ["value", "operand"], 1),
  ...productions("contains starts ends", TEST, ["value", "text"]),
  ...productions("missing", TEST, ["value"]),
  ...productions("has", TEST, ["reference", "condition"], 0),
  ...productions("previous", ["condition"], ["reference"]),
  ...productions("all", ["shown"], ["table"]),
  ...productions("via back", [...NUMBER, "date", "reference"], ["foreign key", "reference"]),
  ...productions("count count-distinct", NUMBER, ["value", "modifier"], 0),
  ...productions("min max", [...NUMBER, "date"], ["value", "modifier"], 0),
  ...productions("sum avg median", NUMBER, ["amount", "modifier"], 0),
  ...productions("share change growth abs round", NUMBER, ["amount"]),
  ...productions("+ * /", NUMBER, ["amount", "amount"]),
  ...productions("-", NUMBER, ["operand", "operand"]),
  ...productions("length", NUMBER, ["value"]),
  ...productions("quarter month week day", VALUE, ["date"]),
  ...productions("year month-of-year day-of-month weekday hour", NUMBER, ["date"]),
  ...productions("words", ["operand", "text"], ["first word", "last word"]),
  ...productions("period", ["operand"], ["first word", "last word"]),
  ...productions("number", ["operand", "amount", "count"], ["numeral", "factor"]),
  ...productions("0 1", ["operand", "amount", "count", "offset"]),
  ...productions("10 100", ["amount", "count"]),
  ...productions("-1 -2", ["offset"]),
  ...productions("true false", ["operand"]),
  ...productions("calendar", ["operand"], ["offset", "unit"]),
  ...productions("past coming", ["operand"], ["count", "unit"]),
  ...productions("days weeks months quarters years", ["unit"]),
  ...productions(Object.keys(FACTORS).join(" "), ["factor"]),
];

export const END = 0;

export const PRODUCTION_NUMBERS: ReadonlyMap<string, number> = new Map(PRODUCTIONS.map(({ name }, at) => [name, at]));

/** An input token that an action can choose: a word of the question, a predicate, or a part of an earlier query. */
export type Target =
  | { readonly kind: "word"; readonly at: number }
  | { readonly kind: "predicate"; readonly at: number }
  | { readonly kind: "part"; readonly at: number };

export type Sketch = Target | { readonly kind: "node"; readonly name: string; readonly children: readonly Sketch[] };

export const node = (name: string, ...children: Sketch[]): Sketch => ({ kind: "node", name, children });

export function targetsOf(sketch: Sketch): Target[] {
  return sketch.kind === "node" ? sketch.children.flatMap(targetsOf) : [sketch];
}
