import type { Tree } from "@espalier/trees";
import type { Notation } from "./notation.ts";
import { leaf, mapLeaves, nodesOf, type Term, treeKey } from "./term.ts";

/** Variable names count as arbitrary if over this share of the forms that repeat a structure use different names. */
const ARBITRARY = 0.3;

const FREE_NAMES = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * Renames variables that have no binder, as in Prolog, if the forms name them arbitrarily: a parser can learn such
 * variables only by name. Each is named for the argument position where it first occurs, which gives equivalent forms.
 * Adding forms does not change the names in earlier ones.
 */
export function standardiseVariables(forms: readonly Tree[], notation: Notation): readonly Tree[] {
  const terms = forms.map(notation.analyse);
  const roles = terms.map(rolesOf);
  if (!areArbitrary(terms, roles)) return forms;

  const names = new Map<string, string>();
  const taken = new Set<string>();
  const nameFor = (role: string, written: string) => {
    const name =
      names.get(role) ??
      [written, ...FREE_NAMES, `V${taken.size}`].find((free) => !taken.has(free) && !free.startsWith("_")) ??
      written;
    names.set(role, name);
    taken.add(name);
    return name;
  };
  return terms.map((term, index) => rename(term, roles[index], nameFor));
}

/** Gives each variable without a binder a key: the argument position where it first occurs, and its rank there. */
function rolesOf(term: Term): Map<number, string> {
  const roles = new Map<number, string>();
  const nodes = nodesOf(term);
  if (nodes.some(({ role, unbound }) => role === "binder" || unbound)) return roles;
  const counts = new Map<string, number>();
  for (const { label, children } of nodes) {
    for (const [index, { variable }] of children.entries()) {
      if (variable === undefined || roles.has(variable)) continue;
      const place = `${label} ${index}`;
      counts.set(place, (counts.get(place) ?? 0) + 1);
      roles.set(variable, `${place} ${counts.get(place)}`);
    }
  }
  return roles;
}

function rename(
  term: Term,
  roles: ReadonlyMap<number, string>,
  nameFor: (role: string, written: string) => string,
): Tree {
  return mapLeaves(term, ({ label, variable = -1 }) => {
    const role = roles.get(variable);
    return leaf(role ? nameFor(role, label) : label);
  });
}

function areArbitrary(terms: readonly Term[], roles: readonly ReadonlyMap<number, string>[]): boolean {
  const namings = new Map<string, string>();
  let [repeats, renamings] = [0, 0];
  for (const [index, term] of terms.entries()) {
    if (roles[index].size === 0) continue;
    const shape = treeKey(mapLeaves(term, ({ variable }) => leaf(`${variable}`)));
    const naming = `${nodesOf(term).flatMap(({ label, variable }) => (variable === undefined ? [] : label))}`;
    if (namings.has(shape)) repeats++;
    else namings.set(shape, naming);
    if (namings.get(shape) !== naming) renamings++;
  }
  return renamings > ARBITRARY * repeats;
}
