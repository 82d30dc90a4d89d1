// Infers the type of a constant that is written without one, from the argument positions that it fills.
import { type Notation, nodesOf, type Term } from "@espalier/lf";

/** A constant's name and stated type: `texas:s`, or `en.state.texas` in the namespace `en.state`. */
export function partsOf(constant: string, notation: Notation): { name: string; type?: string } {
  const parts = notation.symbol(constant);
  const [, type, name] = (parts.name === constant && /^(\p{L}[\w.]*)\.(\w+)$/u.exec(constant)) || [];
  return type ? { name, type } : parts;
}

/** Each constant of a form, with the argument place that it fills. */
export function placedConstants(term: Term): { constant: string; place: string }[] {
  const nodes = nodesOf(term);
  if (term.role === "constant") return [{ constant: term.label, place: "" }];
  return nodes.flatMap((parent) =>
    parent.children.flatMap(({ role, label }, index) =>
      role === "constant"
        ? { constant: label, place: placeThroughVariable(parent, nodes) ?? placeOf(parent, index) }
        : [],
    ),
  );
}

/** The predicate that types a constant through a variable: `language` for `java` in `language(A,B), const(B,java)`. */
export function placeThroughVariable(goal: Term, nodes: readonly Term[]): string | undefined {
  const variable = goal.children.length === 2 ? goal.children[0].variable : undefined;
  if (variable === undefined) return undefined;
  const users = nodes.filter((node) => node !== goal && node.children.some((child) => child.variable === variable));
  return users.length === 1 && users[0].children[0].variable !== variable ? users[0].label : undefined;
}

function placeOf(parent: Term, index: number): string {
  const rank = parent.children.slice(0, index).filter((child) => child.variable === undefined).length;
  return rank === 0 ? parent.label : `${parent.label}/${rank + 1}`;
}

/** An argument position joins an existing type if that type already has this share of the position's constants. */
const LEAST_OVERLAP = 0.6;

/** Groups argument positions that take the same constants into types, each named after the position that takes most. */
export function induceTypes(uses: readonly { constant: string; place: string }[]): Map<string, Set<string>> {
  const places = new Map<string, Set<string>>();
  for (const { constant, place } of uses) places.set(place, (places.get(place) ?? new Set()).add(constant));
  const types = new Map<string, Set<string>>();
  for (const [place, constants] of [...places].sort(([, a], [, b]) => b.size - a.size)) {
    const overlap = (members: Set<string>) => [...constants].filter((constant) => members.has(constant)).length;
    const members = [...types.values()].find((known) => overlap(known) >= LEAST_OVERLAP * constants.size);
    if (members) for (const constant of constants) members.add(constant);
    else types.set(place || "name", constants);
  }
  return types;
}
