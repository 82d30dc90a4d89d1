// Analyses how a formula uses a variable, to choose between a correlated subquery and a single pass.
import type { Catalog } from "@espalier/schema";
import type { Block } from "./block.ts";
import { builtInOf } from "./built-ins.ts";
import { type Expression, type Formula, freeVariables, isVariable, type Part, partsOf } from "./question.ts";

/** Whether a formula can generate a variable's values, and not only test them. */
export function restricts(formula: Formula, id: number, catalog: Catalog): boolean {
  const isArgument = (arg: Expression): boolean =>
    arg.kind === "apply" && arg.args.some((inner) => isVariable(inner, id) || isArgument(inner));
  switch (formula.kind) {
    case "atom": {
      const { predicate, args } = formula;
      if (args.some(isArgument)) return true;
      if (!args.some((arg) => isVariable(arg, id))) return false;
      if (predicate === "=") return args.some((arg) => arg.kind === "apply" || freeVariables(arg).length === 0);
      return !builtInOf(predicate, args.length, catalog);
    }
    case "and":
      return formula.parts.some((part) => restricts(part, id, catalog));
    case "or":
      return formula.parts.every((part) => restricts(part, id, catalog));
    case "exists":
      return restricts(formula.where, id, catalog);
    case "not":
      return false;
  }
}

/**
 * Whether to compute a subquery once for all values of an outer variable, instead of once for each. The second is
 * quicker only if an index serves it and no value repeats.
 */
export function suitsOnePass(formula: Formula, id: number, outer: Block, catalog: Catalog): boolean {
  return restricts(formula, id, catalog) && (outer.repeats(id) || !hasIndex(formula, id, catalog));
}

/**
 * Whether a variable is only an argument of views, and is never compared. A comparison for all its values at once would
 * pair every two rows.
 */
export function onlyRelates(formula: Formula, id: number, catalog: Catalog): boolean {
  return partsOf(formula).every(
    (part) =>
      (part.kind !== "atom" && part.kind !== "apply") ||
      !part.args.some((arg) => isVariable(arg, id)) ||
      (part.kind === "atom" && !builtInOf(part.predicate, part.args.length, catalog)),
  );
}

/** Whether a formula puts a variable in a column that has an index. */
function hasIndex(formula: Formula, id: number, catalog: Catalog): boolean {
  const isIndexed = (part: Part) => {
    if (part.kind !== "atom" && part.kind !== "apply") return false;
    const place = part.args.findIndex((arg) => isVariable(arg, id));
    const other = part.args.find((arg) => arg.kind === "apply");
    if (part.predicate === "=" && other && place >= 0) {
      return catalog.find(other.predicate, other.args.length + 1)?.indexed?.at(-1);
    }
    return catalog.find(part.predicate, part.args.length + Number(part.kind === "apply"))?.indexed?.[place];
  };
  return partsOf(formula).some(isIndexed);
}
