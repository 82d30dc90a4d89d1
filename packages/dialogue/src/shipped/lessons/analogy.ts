// Adapts a lesson's tree to a similar question. It finds how the parser's trees for the two questions differ, and makes
// the same edit in the lesson's.
//   parsed: (sum sales.tax) -> (avg sales.tax)      taught: (sum sales.net)  ->  (avg sales.net)
import { literalType, nodesOf, type Tree, treeKey } from "@espalier/lf";
import { conjunctsOf } from "@espalier/protoparser/pretrained";
import { allOf, list } from "../forms.ts";

const same = (a: Tree | undefined, b: Tree | undefined) => (a && treeKey(a)) === (b && treeKey(b));
const holds = (tree: Tree, part: Tree) => nodesOf(tree).some((node) => same(node, part));

function replaced(tree: Tree, change: (node: Tree) => Tree | undefined): Tree {
  return (
    change(tree) ??
    list(
      tree.label,
      tree.children.map((child) => replaced(child, change)),
    )
  );
}

export const withReplaced = (tree: Tree, from: Tree, to: Tree) =>
  replaced(tree, (node) => (same(node, from) ? to : undefined));

/** Applies to `taught` the edit that turns `from` into `to`. Undefined if `taught` lacks the part to be edited. */
function changed(taught: Tree, from: Tree, to: Tree): Tree | undefined {
  if (same(from, to)) return taught;
  const isAlike = from.children.length > 0 && from.children.length === to.children.length;
  const differing = from.children.filter((child, at) => !same(child, to.children[at])).length;
  if (isAlike && from.label === to.label) {
    const inner = from.children.reduce<Tree | undefined>(
      (tree, child, at) => tree && changed(tree, child, to.children[at]),
      taught,
    );
    if (inner) return inner;
  }
  // A column's name may occur for several reasons, so only a literal or a whole expression is replaced wherever it
  // occurs.
  if (holds(taught, from) && (from.children.length > 0 || literalType(from.label)))
    return withReplaced(taught, from, to);
  const isOneOperator =
    isAlike && differing === 0 && nodesOf(taught).filter(({ label }) => label === from.label).length === 1;
  return isOneOperator
    ? replaced(taught, (node) => (node.label === from.label ? list(to.label, node.children) : undefined))
    : undefined;
}

const slotOf = ({ label }: Tree) => (label === "least" ? "most" : label);
const clauseOf = (query: Tree, slot: string) => query.children.find((clause) => slotOf(clause) === slot);

function withClause(query: Tree, slot: string, clause: Tree | undefined): Tree {
  const children = query.children.flatMap((own) => (slotOf(own) === slot ? (clause ?? []) : own));
  return list(query.label, clause && !clauseOf(query, slot) ? [...children, clause] : children);
}

function withConditions(taught: Tree, from: Tree, to: Tree): Tree | undefined {
  const conditionsOf = (query: Tree) => clauseOf(query, "where")?.children.flatMap(conjunctsOf) ?? [];
  const without = (all: readonly Tree[], others: readonly Tree[]) =>
    all.filter((own) => !others.some((other) => same(own, other)));
  const [before, after] = [conditionsOf(from), conditionsOf(to)];
  let [tree, added] = [taught, without(after, before)];
  for (const gone of without(before, after)) {
    const heir = added.find(
      (own) => own.children.length === gone.children.length && same(own.children[0], gone.children[0]),
    );
    const next = heir && changed(tree, gone, heir);
    if (heir && !next) return undefined;
    [tree, added] = [next ?? tree, added.filter((own) => own !== heir)];
  }
  const kept = without(conditionsOf(tree), without(before, after));
  const all = [...kept, ...without(added, kept)];
  return withClause(tree, "where", all.length === 0 ? undefined : list("where", allOf(all)));
}

/**
 * Adapts the lesson's tree `taught` to a new question. `from` is the parser's tree for the lesson's question, and `to`
 * is its tree for the new one.
 */
export function byAnalogy(taught: Tree, from: Tree, to: Tree): Tree | undefined {
  if ([taught, from, to].some(({ label }) => label !== "query")) return changed(taught, from, to);
  const slots = new Set([from, to].flatMap(({ children }) => children.map(slotOf)));
  let tree: Tree | undefined = withConditions(taught, from, to);
  for (const slot of slots) {
    const [before, after] = [clauseOf(from, slot), clauseOf(to, slot)];
    if (!tree || slot === "where" || same(before, after)) continue;
    const isOwn: boolean = same(clauseOf(tree, slot), before) || same(clauseOf(tree, slot), after);
    tree = isOwn ? withClause(tree, slot, after) : before && after && changed(tree, before, after);
  }
  return tree;
}
