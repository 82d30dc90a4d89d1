// Decides how to display each column of an answer. Its type is not enough: an id is a number, but not an amount.
import { DATE_PARTS, UNITS } from "./query.ts";
import { shownAs, shownBy, signatureOf, type Typed, type TypedQuery } from "./typed.ts";

/**
 * How a column is displayed. Only an amount is rounded, given thousands separators or charted. A "date" may also be a
 * year, quarter or month.
 */
export type ColumnKind = "amount" | "date" | "label";

const isAmong = (names: readonly string[], value: Typed) => value.kind === "call" && names.includes(value.operator);

export function columnKindsOf(query: TypedQuery): ColumnKind[] {
  const groups = query.kind === "query" ? query.by.map(signatureOf) : [];
  const isLabel = (value: Typed): boolean =>
    value.kind === "aggregate"
      ? (value.name === "min" || value.name === "max") && isLabel(value.value)
      : value.kind === "row" || isAmong(DATE_PARTS, value) || (value.kind === "column" && value.column.type === "code");
  return shownBy(query).map((value) => {
    const { type } = shownAs(value);
    if (type === "date" || isAmong(UNITS, value)) return "date";
    return type === "number" && !isLabel(value) && !groups.includes(signatureOf(value)) ? "amount" : "label";
  });
}
