import type { Catalog } from "@espalier/schema";
import { type Expression, isVariable, type Part, partsOf } from "./question.ts";

export interface Kinds {
  /**
   * Nouns for the value: the one-place predicates that hold of it, and then the names of the view columns that it
   * fills.
   */
  readonly kinds: readonly string[];
  /** Whether the value is an entity: the first argument of some predicate. A planet may be one, but a radius is not. */
  readonly isThing: boolean;
}

/** Infers what kind of values an expression has, from the views and from the form `within` that contains it. */
export function kindsOf(expression: Expression, within: Part, catalog: Catalog): Kinds {
  const parts = assertedParts(within);
  const [nouns, columns, seen] = [[] as string[], [] as string[], new Set<number>()];
  let isThing = false;
  const fills = (predicate: string, width: number, index: number) => {
    columns.push(...(catalog.find(predicate, width)?.columns.slice(index, index + 1) ?? []));
  };

  const visit = (value: Expression): void => {
    if (value.kind === "constant" && value.type) nouns.push(value.type);
    if (value.kind === "apply") fills(value.predicate, value.args.length + 1, value.args.length);
    if (value.kind === "selection") visit(value.columns[0]);
    if (value.kind !== "variable" || seen.has(value.id)) return;
    seen.add(value.id);
    for (const part of parts) {
      if (part.kind !== "atom" && part.kind !== "apply") continue;
      const index = part.args.findIndex((arg) => isVariable(arg, value.id));
      if (index < 0) continue;
      const width = part.args.length + Number(part.kind === "apply");
      if (part.predicate === "=") visit(part.args[1 - index]);
      else if (width === 1) nouns.push(part.predicate);
      fills(part.predicate, width, index);
      isThing ||= index === 0 && catalog.find(part.predicate, width) !== undefined;
    }
  };
  visit(expression);
  return { kinds: [...nouns, ...columns], isThing };
}

/** The parts outside any `not`, since `(not (moon $0))` does not make `$0` a moon. */
export function assertedParts(root: Part): Part[] {
  const parts = partsOf(root);
  const denied = new Set(parts.flatMap((part) => (part.kind === "not" ? partsOf(part) : [])));
  return parts.filter((part) => !denied.has(part));
}
