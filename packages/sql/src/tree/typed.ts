// A query tree after checking: names are resolved, every value has a type, and periods and shares are spelled out.

import type { Column } from "@espalier/schema";
import type { Place } from "./joins.ts";
import { columnsNamed } from "./keys.ts";
import type { AggregateName, Operator, SetOperation } from "./query.ts";
import { operandsOf } from "./query.ts";

export type ValueType = "number" | "text" | "date" | "boolean" | "blob" | "row";

/** Besides those of the tree: `name` joins its parts with spaces, `text` is a cast, and `tuple` is a composite key. */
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
      /** For `(avg products.price (per order_items))`: the table for each of whose rows the value counts once. */
      readonly rows?: readonly Place[];
      /** Whether it is over all groups together. */
      readonly isOverall?: boolean;
      /** The table whose related rows it is over, if that is not the subject of the query around it. */
      readonly subject?: Place;
    }
  /** The value in the period before. */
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

/** The rows of a table with no key are told apart by all that they hold. */
export function keyOf(place: Place): Typed[] {
  const { table } = place;
  const columns = table.key.length > 0 ? columnsNamed(table, table.key) : table.columns;
  return columns.map((column) => columnAt(place, column));
}

/** A row's name. Any other value is shown as it is. */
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

/** A copy with each of those parts changed, innermost first. */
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
