// Drops a condition that a ranking's aggregate implies, which spares a second pass over its rows. "Customers that have
// an order, by their count of orders" becomes "customers, by their count of orders, if above 0".
import type { Catalog } from "@espalier/schema";
import { conjunctsOf, type Expression, type Formula, partsOf, type Things } from "./question.ts";
import { restricts } from "./restriction.ts";

/** Undefined unless the key is an aggregate over the same rows that an `exists` condition asks for. */
export function withoutImplied({ variables, where }: Things, key: Expression, catalog: Catalog): Things | undefined {
  if (key.kind !== "total") return undefined;
  const conjuncts = conjunctsOf(where);
  const parts = conjuncts.filter((part) => part.kind !== "exists" || shapeOf(part) !== shapeOf(key));
  const rest: Formula = { kind: "and", parts };
  const isEnough = parts.length < conjuncts.length && variables.every((id) => restricts(rest, id, catalog));
  return isEnough && (key.total !== "count" || key.of.kind === "variable") ? { variables, where: rest } : undefined;
}

/** Equal for conditions that differ only in the numbers of their own variables. */
function shapeOf({ variables, where }: Things): string {
  const own = [...variables, ...partsOf(where).flatMap((part) => ("variables" in part ? part.variables : []))];
  return JSON.stringify(where, (field, value) => {
    if (field === "variables") return value.length;
    return field === "id" && own.includes(value) ? `own ${own.indexOf(value)}` : value;
  });
}
