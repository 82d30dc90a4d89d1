import type { Tree } from "@espalier/trees";

/** What a node does, whichever notation it was written in. */
export type Role =
  /** A predicate or function, applied to its children. */
  | "predicate"
  /** A lambda or quantifier. Its first child declares a variable, which is in scope in the other children. */
  | "binder"
  | "and"
  | "or"
  | "not"
  /** Punctuation around one child that adds no meaning, such as spare parentheses. */
  | "group"
  | "declaration"
  | "variable"
  /** A name, number or string. */
  | "constant"
  /** A leaf that belongs to the syntax, such as the type after a lambda's variable. */
  | "keyword";

/** A form with each node's role. It is the same tree, so it prints as the form does. */
export interface Term extends Tree {
  readonly role: Role;
  readonly children: readonly Term[];
  /** The tree that this term describes. */
  readonly node: Tree;
  /** The number of a variable or declaration, from 0 in order of appearance. Equal numbers mean one variable. */
  readonly variable?: number;
  /** Set on a variable that needs a binder and has none. */
  readonly unbound?: true;
}

export function leaf(label: string): Tree {
  return { label, children: [] };
}

/** Every node, parents first and left to right. */
export function nodesOf<T extends { readonly children: readonly T[] }>(root: T): T[] {
  const nodes: T[] = [];
  const visit = (node: T) => {
    nodes.push(node);
    node.children.forEach(visit);
  };
  visit(root);
  return nodes;
}

/** A copy with each leaf replaced, left to right. */
export function mapLeaves<T extends Tree & { readonly children: readonly T[] }>(
  root: T,
  replace: (leaf: T) => Tree,
): Tree {
  if (root.children.length === 0) return replace(root);
  const children: readonly T[] = root.children;
  return { label: root.label, children: children.map((child) => mapLeaves(child, replace)) };
}

/** Exact match: whether two forms are the same tree, which means that they are written with the same tokens. */
export function sameTree(a: Tree, b: Tree): boolean {
  return (
    a.label === b.label &&
    a.children.length === b.children.length &&
    a.children.every((child, index) => sameTree(child, b.children[index]))
  );
}

/** A readable string for a tree, to use as a key. Two keys are equal exactly when their trees are. */
export function treeKey({ label, children }: Tree): string {
  const head = /^[^\s()"]+$/.test(label) ? label : JSON.stringify(label);
  return children.length === 0 ? head : `(${head} ${children.map(treeKey).join(" ")})`;
}

/** A node's predicate name. That is its label, except in a call with no arguments, `(today)`, where it is the child. */
export function headOf({ label, children: [first, second] }: Term): string {
  return label === "()" && first?.role === "keyword" && !second ? first.label : label;
}

/** The names of a form's predicates and binders, each once. */
export function predicatesOf(term: Term): string[] {
  const predicates = nodesOf(term).filter(({ role }) => role === "predicate" || role === "binder");
  return [...new Set(predicates.map(headOf))];
}
