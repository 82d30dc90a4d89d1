// Edits lambda-calculus forms, to insert an earlier turn's meaning into a later turn's form.
import {
  leaf,
  mapLeaves,
  type Notation,
  nodesOf,
  operandsOf,
  operatorOf,
  type Term,
  type Tree,
  treeKey,
} from "@espalier/lf";

export const variableCount = (term: Term) => nodesOf(term).filter(({ role }) => role === "declaration").length;

/** Whether a form denotes some of the things that it ranges over, as a lambda or an `argmax` does. */
export function selects(term: Term, notation: Notation): boolean {
  const kind = operatorOf(term, notation)?.kind;
  return kind === "lambda" || kind === "selection";
}

export function conjunctsOf(term: Term): Term[] {
  return term.role === "and" ? term.children.flatMap(conjunctsOf) : [term];
}

/** The condition of a binder: its first operand that is not a count, as the 3 of `(top $0 3 ...)` is. */
export function bodyOf(binder: Term): Term {
  const operands = operandsOf(binder);
  return operands.find(({ role }) => role !== "constant") ?? operands[0];
}

/** The one-place predicates that a binder's condition applies to its variable. */
export function nounsOf(binder: Term): Term[] {
  const { variable } = binder.children[0];
  return conjunctsOf(bodyOf(binder)).filter(
    ({ role, children }) => role === "predicate" && children.length === 1 && children[0].variable === variable,
  );
}

export function freeVariables(term: Term): number[] {
  const nodes = nodesOf(term);
  const declared = new Set(nodes.filter(({ role }) => role === "declaration").map(({ variable }) => variable));
  return nodes.flatMap(({ variable }) => (variable === undefined || declared.has(variable) ? [] : variable));
}

function rename(term: Term, name: (variable: number) => string): Tree {
  return mapLeaves(term, (node) => (node.variable === undefined ? node.node : leaf(name(node.variable))));
}

/** Numbers the variables from `first`, in the order of their binders. */
export function renumber(form: Tree, notation: Notation, first = 0): Tree {
  return rename(notation.analyse(form), (variable) => `$${first + variable}`);
}

export function replaceNode(tree: Tree, isTarget: (node: Tree) => boolean, replacement: Tree): Tree {
  if (isTarget(tree)) return replacement;
  return { label: tree.label, children: tree.children.map((child) => replaceNode(child, isTarget, replacement)) };
}

/** Puts a closed form in the place of a constant. */
export function substitute(host: Tree, constant: string, guest: Tree, notation: Notation): Tree {
  const isConstant = ({ label }: Tree) => label === constant;
  if (guest.children.length === 0) return replaceNode(host, isConstant, guest);
  const apart = renumber(guest, notation, variableCount(notation.analyse(host)));
  return renumber(replaceNode(renumber(host, notation), isConstant, apart), notation);
}

/** Restricts the first variable that `noun` describes to the set `guest`, so "the planets" means those planets. */
export function narrow(host: Tree, noun: string, guest: Tree, notation: Notation): Tree | undefined {
  const term = notation.analyse(renumber(host, notation));
  const binders = nodesOf(term).filter(({ role }) => role === "binder");
  const atom = binders.flatMap(nounsOf).find(({ label }) => label === noun);
  if (!atom) return undefined;

  const [thing, offset] = [atom.children[0].node, variableCount(term)];
  const set = notation.analyse(guest);
  const isPlainSet = set.role === "binder" && operatorOf(set, notation)?.kind === "lambda";
  const condition = isPlainSet
    ? rename(bodyOf(set), (variable) => (variable === 0 ? thing.label : `$${offset + variable}`))
    : { label: "=", children: [thing, renumber(guest, notation, offset)] };
  return renumber(
    flatten(
      replaceNode(term.node, (node) => node === atom.node, condition),
      notation,
    ),
    notation,
  );
}

/** The reverse of `narrow`: replaces the conditions that restrict a variable to the set `guest` with `noun`. */
export function widen(host: Tree, noun: string, guest: Tree, notation: Notation): Tree | undefined {
  const shapeOf = (term: Term) => treeKey(rename(term, () => "$"));
  const set = notation.analyse(guest);
  const said = operatorOf(set, notation)?.kind === "lambda" ? conjunctsOf(bodyOf(set)).map(shapeOf) : [];
  for (const binder of nodesOf(notation.analyse(host)).filter(({ role }) => role === "binder")) {
    const body = bodyOf(binder);
    const parts = conjunctsOf(body);
    const isSpelledOut = said.length > 0 && said.every((shape) => parts.map(shapeOf).includes(shape));
    const rest = parts.filter((part) =>
      isSpelledOut ? !said.includes(shapeOf(part)) : part.label !== "=" || shapeOf(part.children[1]) !== shapeOf(set),
    );
    if (rest.length === parts.length) continue;
    const atom = { label: noun, children: [binder.children[0].node] };
    const condition = rest.length > 0 ? { label: body.label, children: [atom, ...rest.map(({ node }) => node)] } : atom;
    return renumber(
      replaceNode(host, (node) => node === body.node, condition),
      notation,
    );
  }
  return undefined;
}

function flatten(form: Tree, notation: Notation): Tree {
  const visit = (term: Term): Tree => ({
    label: term.label,
    children: (term.role === "and" ? conjunctsOf(term) : term.children).map(visit),
  });
  return visit(notation.analyse(form));
}
