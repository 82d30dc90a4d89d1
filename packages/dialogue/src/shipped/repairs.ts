// Detects and repairs trees that the grammar allows, but that no question means.
import { nodesOf, type Tree, treeKey } from "@espalier/lf";
import { isAggregate } from "./forms.ts";
import type { Lexicon } from "./lexicon.ts";

/** Whether a node of the tree has two identical children, as in `(< price price)` or `(show name name)`. */
export function repeatsItself(form: Tree): boolean {
  return nodesOf(form).some(
    ({ label, children }) =>
      !/^(?:calendar|past|coming|between|\*)$/.test(label) && new Set(children.map(treeKey)).size < children.length,
  );
}

/** Adds a missing `by` clause where a query shows plain columns beside an aggregate over the same table. */
export function withGroups(form: Tree, lexicon: Lexicon): Tree {
  const [show, ...others] = form.children;
  if (form.label !== "query" || others.some(({ label }) => label === "by")) return form;
  const tableOf = (node: Tree) => lexicon.predicateOf(node)?.table;
  const tablesIn = (trees: readonly Tree[]) => trees.flatMap(nodesOf).flatMap((node) => tableOf(node) ?? []);
  const aggregatesIn = (tree: Tree): Tree[] =>
    isAggregate(tree.label)
      ? [tree.children[0]]
      : tree.label === "query" || tree.label === "where"
        ? []
        : tree.children.flatMap(aggregatesIn);
  const keys = show.children.filter((value) => aggregatesIn(value).length === 0 && value.label !== "query");
  const isOfOwnTable = tablesIn(form.children.flatMap(aggregatesIn)).some((table) => tablesIn(keys).includes(table));
  if (!isOfOwnTable || keys.some((key) => tableOf(key) === lexicon.find(key.label) && key.children.length === 0))
    return form;
  return { ...form, children: [show, { label: "by", children: keys }, ...others] };
}

/** Rewrites `(order (desc x)) (limit 1)` as `(most x)`, which keeps all the rows that tie. */
export function withTies(form: Tree): Tree {
  const clause = (label: string) => form.children.find((own) => own.label === label);
  const [key, second] = clause("order")?.children ?? [];
  const isFirst =
    key && !second && clause("limit")?.children[0].label === "1" && !["offset", "most", "least"].some(clause);
  if (!isFirst) return form;
  const best = { label: key.label === "desc" ? "most" : "least", children: key.children };
  return { ...form, children: [...form.children.filter(({ label }) => label !== "order" && label !== "limit"), best] };
}
