// Drops a condition that a ranking's aggregate implies, which spares a second pass over its rows. "Customers that have
// an order, by their count of orders" becomes "customers, by their count of orders, if above 0".
import type { Catalog } from "@espalier/schema";
import { conjunctsOf, type Expression, type Formula, partsOf, type Things } from "./question.ts";
import { restricts } from "./restriction.ts";

/** Drops an `exists` condition on the same rows that `key` aggregates. Returns undefined if none can be dropped. */
export function withoutImplied({ variables, where }: Things, key: Expression, catalog: Catalog): Things | undefined {
  if (key.kind !== "total") return undefined;
  const conjuncts = conjunctsOf(where);
  const parts = conjuncts.filter((part) => part.kind !== "exists" || shapeOf(part) !== shapeOf(key));
  const rest: Formula = { kind: "and", parts };
  const isEnough = parts.length < conjuncts.length && variables.every((id) => restricts(rest, id, catalog));
  return isEnough && (key.total !== "count" || key.of.kind === "variable") ? { variables, where: rest } : undefined;
}

/** A string key that is the same for conditions that differ only in the ids of their bound variables. */
function shapeOf({ variables, where }: Things): string {
  const own = [...variables, ...partsOf(where).flatMap((part) => ("variables" in part ? part.variables : []))];
  return JSON.stringify(where, (field, value) => {
    if (field === "variables") return value.length;
    return field === "id" && own.includes(value) ? `own ${own.indexOf(value)}` : value;
  });
}
