// The query tree as data. It says what is asked, and not how to join; `docs/queries.md` gives its meaning.
// Names are as they were written, and nothing here has been checked against a schema.

export type QueryTree = Select | SetOperation | RawSql;

export interface Select {
  readonly kind: "query";
  readonly show: readonly Expression[];
  readonly where?: Expression;
  readonly by?: readonly Expression[];
  readonly having?: Expression;
  readonly distinct?: boolean;
  /** A superlative: keeps every row that ties for the first place. */
  readonly best?: SortKey;
  readonly order?: readonly SortKey[];
  readonly limit?: number;
  readonly offset?: number;
}

export interface SortKey {
  readonly value: Expression;
  readonly descending: boolean;
}

export const SET_OPERATORS = ["union", "intersect", "except"] as const;

export interface SetOperation {
  readonly kind: "set";
  readonly operator: (typeof SET_OPERATORS)[number];
  readonly left: Select | SetOperation;
  readonly right: Select | SetOperation;
}

/** SQL that a query tree cannot express. `{1}` in the text stands for the first literal. */
export interface RawSql {
  readonly kind: "sql";
  readonly text: string;
  readonly literals: readonly Literal[];
}

/** Matches a slot such as `{1}`, capturing its number. It also matches quotes and comments, to skip braces in them. */
export const QUOTED_OR_SLOT = /'[^']*'|"[^"]*"|`[^`]*`|--.*|\/\*[\s\S]*?\*\/|\{(\d+)\}/g;

/** A value or a condition. A condition is a value that is true or false. */
export type Expression = Reference | Literal | Period | Call | Has | Aggregate | Trend | Subquery;

/** A row of a table or, with `column`, one of its columns or measures. */
export interface Reference {
  readonly kind: "reference";
  readonly table: string;
  readonly column?: string;
  /** The foreign keys to follow to the table, in order, for when more than one join path leads to it. */
  readonly roles?: readonly Role[];
}

/** A foreign key, named by one of its columns. */
export interface Role {
  readonly table: string;
  readonly column: string;
  /** Whether the key is followed backwards, from the referenced row to the rows that refer to it. */
  readonly isBack?: boolean;
  /** The column to join `column` to, for a join that is not a foreign key in the schema. */
  readonly equals?: { readonly table: string; readonly column: string };
}

/** A constant. A number keeps the digits that were typed. Its meaning depends on the value it is compared with. */
export interface Literal {
  readonly kind: "literal";
  readonly type: "number" | "text" | "boolean";
  readonly text: string;
}

export const UNITS = ["day", "week", "month", "quarter", "year"] as const;
export type Unit = (typeof UNITS)[number];

/**
 * A period relative to today. A `calendar` one is the whole unit that lies `count` units from the present one.
 * `past` is `count` units that end with today, and `coming` is `count` units that start with it.
 */
export interface Period {
  readonly kind: "period";
  readonly span: "calendar" | "past" | "coming";
  readonly count: number;
  readonly unit: Unit;
}

export const COMPARISONS = ["=", "!=", "<", "<=", ">", ">="] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** For each comparison operator, the one that means the same when the two sides are swapped. */
export const MIRRORED = { "=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<=" } as const;

export const TEXT_TESTS = ["contains", "starts", "ends", "like"] as const;
export const ARITHMETIC = ["+", "-", "*", "/"] as const;
export const DATE_PARTS = [...UNITS, "month-of-year", "day-of-month", "weekday", "hour"] as const;
export const OPERATORS = [
  ...(["and", "or", "not", "between", "in", "missing", "round", "abs", "length"] as const),
  ...COMPARISONS,
  ...TEXT_TESTS,
  ...ARITHMETIC,
  ...DATE_PARTS,
] as const;
export type Operator = (typeof OPERATORS)[number];

export interface Call {
  readonly kind: "call";
  readonly operator: Operator;
  readonly operands: readonly Expression[];
}

/** Whether there is a related row of a table for which the condition holds. */
export interface Has {
  readonly kind: "has";
  readonly rows: Reference;
  readonly where?: Expression;
}

export const AGGREGATES = ["count", "count-distinct", "sum", "avg", "min", "max", "median"] as const;
export type AggregateName = (typeof AGGREGATES)[number];

/** Whether an aggregate gives 0 over no rows. The others give a missing value. */
export const isZeroWhenEmpty = (name: AggregateName) => name === "sum" || name.startsWith("count");

export interface Aggregate {
  readonly kind: "aggregate";
  readonly name: AggregateName;
  /** The value to aggregate. If it is a subquery, the aggregate is over all the subquery's rows. */
  readonly value: Expression;
  readonly where?: Expression;
  /** With `per`, the value is itself made of aggregates, and is computed once for each of these groups. */
  readonly per?: readonly Expression[];
}

export const TRENDS = ["share", "change", "growth"] as const;

/** An aggregate compared with its total (`share`), or with the previous period (`change`, `growth`). */
export interface Trend {
  readonly kind: "trend";
  readonly name: (typeof TRENDS)[number];
  readonly value: Expression;
}

export interface Subquery {
  readonly kind: "subquery";
  readonly query: Select | SetOperation;
}

/** The row that a column belongs to. */
export const rowOf = ({ table, roles }: Reference): Reference => ({ kind: "reference", table, roles });

/** The rows and columns that a value names, other than in subqueries and in conditions of its own. */
export function referencesIn(value: Expression, { inAggregates = true } = {}): Reference[] {
  if (value.kind === "reference") return [value];
  if (value.kind === "call") return value.operands.flatMap((operand) => referencesIn(operand, { inAggregates }));
  return inAggregates && (value.kind === "aggregate" || value.kind === "trend") ? referencesIn(value.value) : [];
}

/** The leftmost SELECT of a set operation, which gives the result its columns. */
export const firstSelect = (query: Select | SetOperation): Select =>
  query.kind === "set" ? firstSelect(query.left) : query;

export const isOneOf = <Name extends string>(names: readonly Name[], name: string): name is Name =>
  names.includes(name as Name);

/** Drops the fields that are undefined, so that equal trees are equal objects. */
export const compact = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

/** What an expression, a checked value and a SQL term have in common: only a call has an operator and operands. */
interface Operation<T> {
  readonly kind: string;
  readonly operator?: string;
  readonly operands?: readonly T[];
}

/** Flattens nested calls of one operator, such as `and`, into their operands. Any other value gives just itself. */
export function operandsOf<T extends Operation<T>>(operator: Operator, value: T | undefined): T[] {
  if (value?.operator === operator) return (value.operands ?? []).flatMap((operand) => operandsOf(operator, operand));
  return value ? [value] : [];
}

/** The value and the operands of its calls, at any depth. It does not look inside aggregates, `has` or subqueries. */
export const partsOf = <T extends Operation<T>>(value: T): T[] => [value, ...(value.operands ?? []).flatMap(partsOf)];
