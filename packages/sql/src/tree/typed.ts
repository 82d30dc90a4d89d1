// A query tree after checking: names are resolved, every value has a type, and periods and shares are expanded.

import type { Column } from "@espalier/schema";
import type { Place } from "./joins.ts";
import { columnsNamed } from "./keys.ts";
import type { AggregateName, Operator, SetOperation } from "./query.ts";
import { operandsOf } from "./query.ts";

export type ValueType = "number" | "text" | "date" | "boolean" | "blob" | "row";

/**
 * The query tree's operators, plus internal ones: `name` joins its parts with spaces, `text` is a cast, `tuple` is a
 * composite key, `present` is IS NOT NULL, and `holds` is IS TRUE.
 */
export type TypedOperator = Exclude<Operator, "between"> | "name" | "text" | "tuple" | "present" | "holds" | "%";

export type Typed = { readonly type: ValueType } & (
  | { readonly kind: "column"; readonly place: Place; readonly column: Column }
  | { readonly kind: "row"; readonly place: Place }
  | { readonly kind: "literal"; readonly text: string }
  | { readonly kind: "call"; readonly operator: TypedOperator; readonly operands: readonly Typed[] }
  | { readonly kind: "has"; readonly place: Place; readonly where?: Typed; readonly subject?: Place }
  | {
      readonly kind: "aggregate";
      readonly name: AggregateName;
      readonly value: Typed;
      readonly where?: Typed;
      readonly per?: readonly Typed[];
      /** The tables whose rows each count the value once: `order_items` in `(avg products.price (per order_items))`. */
      readonly rows?: readonly Place[];
      /** Whether the aggregate is over all groups together, as the total of a share is. */
      readonly isOverall?: boolean;
      /** The table for each of whose rows the aggregate is computed, if not the enclosing query's subject. */
      readonly subject?: Place;
    }
  /** The value for the previous period. */
  | { readonly kind: "previous"; readonly value: Typed }
  | { readonly kind: "subquery"; readonly query: TypedQuery; readonly aggregate?: AggregateName }
);

export type TypedOf<Kind extends Typed["kind"]> = Extract<Typed, { kind: Kind }>;

export interface TypedSortKey {
  readonly value: Typed;
  readonly descending: boolean;
}

export interface TypedSelect {
  readonly kind: "query";
  readonly show: readonly Typed[];
  /** Conditions that must all hold. */
  readonly where: readonly Typed[];
  readonly by: readonly Typed[];
  readonly having: readonly Typed[];
  readonly distinct?: boolean;
  readonly best?: TypedSortKey;
  readonly order: readonly TypedSortKey[];
  readonly limit?: number;
  readonly offset?: number;
}

export interface TypedSet extends Pick<SetOperation, "kind" | "operator"> {
  readonly left: TypedQuery;
  readonly right: TypedQuery;
}

export type TypedQuery = TypedSelect | TypedSet;

export const call = (type: ValueType, operator: TypedOperator, ...operands: Typed[]): Typed => ({
  type,
  kind: "call",
  operator,
  operands,
});

export const literal = (type: ValueType, text: string): Typed => ({ type, kind: "literal", text });

export const rowAt = (place: Place): Typed => ({ type: "row", kind: "row", place });

export function typeOfColumn({ type, stored }: Column): ValueType {
  return type !== "code" ? type : stored === "integer" || stored === "real" ? "number" : "text";
}

export const columnAt = (place: Place, column: Column): TypedOf<"column"> => ({
  type: typeOfColumn(column),
  kind: "column",
  place,
  column,
});

/** The columns that identify a row: its table's key, or all columns if the table has no key. */
export function keyOf(place: Place): Typed[] {
  const { table } = place;
  const columns = table.key.length > 0 ? columnsNamed(table, table.key) : table.columns;
  return columns.map((column) => columnAt(place, column));
}

/** The value to display: for a row, its name; for anything else, the value itself. */
export function shownAs(value: Typed): Typed {
  if (value.kind !== "row") return value;
  const parts = columnsNamed(value.place.table, value.place.table.shownBy).map((part) => columnAt(value.place, part));
  return parts.length === 1 ? parts[0] : call("text", "name", ...parts);
}

export const shownBy = (query: TypedQuery): readonly Typed[] =>
  query.kind === "set" ? shownBy(query.left) : query.show;

export function withShown(query: TypedQuery, change: (shown: readonly Typed[]) => readonly Typed[]): TypedQuery {
  if (query.kind === "query") return { ...query, show: change(query.show) };
  return { ...query, left: withShown(query.left, change), right: withShown(query.right, change) };
}

export const conjunctsOf = (condition: Typed | undefined) => operandsOf("and", condition);

/** The value and its operands, at any depth. It does not look inside `has`, an aggregate or a subquery. */
export function partsOf(value: Typed): Typed[] {
  if (value.kind === "previous") return [value, ...partsOf(value.value)];
  return value.kind === "call" ? [value, ...value.operands.flatMap(partsOf)] : [value];
}

/** Copies a value, applying `change` to each part that `partsOf` lists, innermost first. */
export function mapParts(value: Typed, change: (part: Typed) => Typed): Typed {
  if (value.kind === "previous") return change({ ...value, value: mapParts(value.value, change) });
  if (value.kind !== "call") return change(value);
  return change({ ...value, operands: value.operands.map((operand) => mapParts(operand, change)) });
}

export function placesOf(...values: readonly Typed[]): Place[] {
  return values.flatMap(partsOf).flatMap((part) => {
    if (part.kind === "column" || part.kind === "row") return part.place;
    return (part.kind === "has" || part.kind === "aggregate") && part.subject ? part.subject : [];
  });
}

export const aggregatesOf = (...values: readonly Typed[]): TypedOf<"aggregate">[] =>
  values.flatMap(partsOf).filter((part) => part.kind === "aggregate");

export const isConstant = (value: Typed) =>
  partsOf(value).every(({ kind }) => kind === "literal" || kind === "call" || kind === "subquery");

const SIGNATURES = new WeakMap<object, string>();

/** A key by which to compare or look up values and places. */
export function signatureOf(value: Typed | Place): string {
  const signature =
    SIGNATURES.get(value) ??
    JSON.stringify(value, (field, part) => {
      if (field === "steps") return (part as Place["steps"]).map(({ id }) => id);
      return field === "table" || field === "anchor" || field === "column" ? part.name : part;
    });
  SIGNATURES.set(value, signature);
  return signature;
}

export function distinctValues<T extends Typed>(values: readonly T[]): T[] {
  return [...new Map(values.map((value) => [signatureOf(value), value])).values()];
}
