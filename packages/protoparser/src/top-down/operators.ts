// In `(call filter xs p)`, what is meant is `filter`, and `call` is only how the notation applies it.
import { type Notation, nodesOf } from "@espalier/lf";
import type { Pair } from "../system.ts";
import { getOrCreate } from "../tally.ts";

/**
 * Finds labels such as `call`: their arity varies, and their first argument is always a constant that no word names.
 */
export function operatorsIn(pairs: readonly Pair[], notation: Notation): string[] {
  if (notation.quotesUtterance) return [];
  const arities = new Map<string, Set<number>>();
  const ordinary = new Set<string>();
  for (const { words, term } of pairs) {
    const named = new Set(words.flatMap(({ names }) => names.map(({ constant }) => constant)));
    for (const { label, children } of nodesOf(term).filter(({ role }) => role === "predicate")) {
      const [first] = children;
      getOrCreate(arities, label, () => new Set()).add(children.length);
      if (first?.role !== "constant" || named.has(first.label) || /^["']/.test(first.label)) ordinary.add(label);
    }
  }
  return [...arities].flatMap(([label, { size }]) => (size > 1 && !ordinary.has(label) ? label : []));
}
