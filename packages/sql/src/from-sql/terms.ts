// SQL with its names resolved. A term is like a query tree's expression, but each column belongs to an instance: one
// occurrence of a table in a FROM clause.

import type { Column, Schema, Table } from "@espalier/schema";
import type { AggregateName, Literal, Operator, Period, Role, Subquery } from "../tree/query.ts";
import { isZeroWhenEmpty, operandsOf, partsOf } from "../tree/query.ts";

/** One use of a table in a FROM clause. Links join the instances of a query into a tree. */
export interface Instance {
  readonly id: number;
  readonly table: Table;
  readonly links: Link[];
  /** Set for the right side of a LEFT JOIN: the conditions of its ON, other than the link. */
  on?: Term[];
}

export interface Link {
  readonly from: Instance;
  readonly to: Instance;
  readonly role: Role;
  /** The columns that are equal, as `[from's, to's]`. */
  readonly pairs: readonly (readonly [string, string])[];
  /** Whether a query tree treats this step as to-one. */
  readonly isToOne: boolean;
  /** Whether the link reaches at most one row. Unlike `isToOne`, this covers a step back along a unique key. */
  readonly isSingle: boolean;
  /** Whether the link always reaches at least one row. */
  readonly isTotal: boolean;
}

/** Linked instances, and the conditions on their rows that are not links. */
export interface Join {
  readonly instances: readonly Instance[];
  readonly conditions: readonly Term[];
}

/** A SQL expression with its names resolved. `isReal` records a cast to a real number, which a query tree omits. */
export type Term = (Field | Literal | Period | Subquery | CallTerm | HasTerm | AggregateTerm) & {
  readonly isReal?: true;
};

/** A column of an instance or, if `column` is absent, its whole row. */
export interface Field {
  readonly kind: "field";
  readonly instance: Instance;
  readonly column?: Column;
}

export interface CallTerm {
  readonly kind: "call";
  readonly operator: Operator;
  readonly operands: readonly Term[];
}

export interface HasTerm {
  readonly kind: "has";
  /** The instance that `rows` must be related to. */
  readonly origin: Instance;
  readonly rows: Instance;
  readonly where?: Term;
}

export interface AggregateTerm {
  readonly kind: "aggregate";
  readonly name: AggregateName;
  /** The aggregate's argument. It is absent for `count(*)`. */
  readonly value?: Term;
  readonly where?: Term;
  /** The id of the SELECT whose joined rows are aggregated. It is removed once `rows` has been chosen. */
  readonly select?: number;
  /** The instance whose rows are aggregated, once that has been chosen. */
  readonly rows?: Instance;
  /** Whether the value comes from another table, and counts once for each row of `rows`. */
  readonly isPerRow?: boolean;
  /** For a correlated subquery, the outer instance that the aggregated rows are related to. */
  readonly origin?: Instance;
}

/** How closely a tree follows the SQL. Higher levels keep more of its details, and give longer trees. */
export const Fidelity = {
  /** The query as a person would ask it: like `tidy`, but groups with no rows are kept. */
  natural: 0,
  /** The same meaning if no value is missing, no join repeats a row, no two rows share a name, and division is real. */
  tidy: 1,
  /** The same meaning on any data that obeys the declared keys. */
  exact: 2,
  /** The same meaning even where a foreign key refers to nothing. */
  literal: 3,
} as const;

/** The state of one translation. */
export interface Translation {
  readonly schema: Schema;
  readonly fidelity: number;
  /** Whether `ORDER BY x LIMIT 1` becomes a superlative. */
  readonly hasSuperlatives: boolean;
  /** Whether to divide integers as real numbers, whatever the fidelity. */
  readonly dividesReally?: boolean;
  /** The work done so far. `countWork` also uses it to make unique ids. */
  steps: number;
}

/** Thrown where a part of the SQL has no equivalent in the tree. */
export class Untranslatable extends Error {}

export function untranslatable(what: string): never {
  throw new Untranslatable(what);
}

/**
 * Counts work, and gives up past a limit, since inlining can double a query at each level. The new count also serves as
 * a unique id.
 */
export function countWork(translation: Translation, steps: number): number {
  translation.steps += steps;
  return translation.steps > 20_000 ? untranslatable("so large a query") : translation.steps;
}

export const call = (operator: Operator, ...operands: Term[]): Term => ({ kind: "call", operator, operands });
export const number = (value: number | string): Literal => ({ kind: "literal", type: "number", text: String(value) });
export const text = (value: string): Literal => ({ kind: "literal", type: "text", text: value });
export const rowOf = (instance: Instance): Field => ({ kind: "field", instance });

export const isCall = <Name extends Operator>(
  term: Term | undefined,
  ...operators: readonly Name[]
): term is Term & CallTerm & { readonly operator: Name } =>
  term?.kind === "call" && operators.some((operator) => operator === term.operator);

export const numberIn = (term: Term | undefined): number | undefined =>
  term?.kind === "literal" && term.type === "number" ? Number(term.text) : undefined;

export const textIn = (term: Term | undefined): string | undefined =>
  term?.kind === "literal" && term.type === "text" ? term.text : undefined;

export function joined(operator: "and" | "or", terms: readonly Term[]): Term {
  const operands = unique(terms.flatMap((term) => operandsOf(operator, term)));
  return operands.length === 1 ? operands[0] : call(operator, ...operands);
}

export const allOf = (terms: readonly Term[]): Term | undefined => (terms.length ? joined("and", terms) : undefined);

/** A string key for a term, which is the same for equal terms. */
export const keyOf = (term: Term): string =>
  JSON.stringify(term, (key, value) =>
    key === "isReal" ? undefined : value?.links ? value.id : value?.format ? value.name : value,
  );

export const unique = (terms: readonly Term[]): Term[] => [
  ...new Map(terms.map((term) => [keyOf(term), term])).values(),
];

export const includes = (terms: readonly Term[], term: Term): boolean => terms.map(keyOf).includes(keyOf(term));

/** Rebuilds a term, with each part that is not a call replaced. */
export const mapLeaves = (term: Term, replace: (leaf: Term) => Term): Term =>
  term.kind === "call"
    ? { ...term, operands: term.operands.map((operand) => mapLeaves(operand, replace)) }
    : replace(term);

/** A term and all its subterms, including those inside aggregates and `has`. */
export const allPartsOf = (term: Term | undefined): Term[] =>
  (term ? partsOf(term) : []).flatMap((part) => [
    part,
    ...(part.kind === "aggregate" ? allPartsOf(part.value) : []),
    ...(part.kind === "aggregate" || part.kind === "has" ? allPartsOf(part.where) : []),
  ]);

export const instancesOf = (term: Term | undefined): Instance[] =>
  allPartsOf(term).flatMap((part) =>
    part.kind === "field" ? part.instance : part.kind === "has" || part.kind === "aggregate" ? (part.origin ?? []) : [],
  );

/** The aggregates that are still over the joined rows of a SELECT. */
export const aggregatesOf = (terms: readonly Term[]): AggregateTerm[] =>
  terms.flatMap(partsOf).filter((part): part is AggregateTerm => part.kind === "aggregate" && "select" in part);

export const isCountOrSum = (term: Term | undefined): boolean =>
  term?.kind === "aggregate" && isZeroWhenEmpty(term.name);

/** Whether a field's column can be NULL. */
export const isNullable = ({ instance, column }: Field): boolean =>
  column !== undefined && !column.isRequired && !instance.table.key.includes(column.name);
