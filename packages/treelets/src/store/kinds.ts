import type { Forest, Sentence, Tree } from "@espalier/trees";

/** The type of tree in each kind of index. A constituent tree's leaves are words; a plain tree has only labels. */
export interface TreeOfKind {
  dependency: Sentence;
  constituent: Tree;
  forest: Forest;
  plain: Tree;
}

export type Kind = keyof TreeOfKind;
export type AnyTree = TreeOfKind[Kind] & { readonly line?: number };

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  dependency: "dependency trees",
  constituent: "constituent trees",
  forest: "packed forests",
  plain: "plain trees",
};

/** The text columns of a node. Outside dependency trees, `form` is a word or plain label and `upos` a category. */
export const COLUMNS = ["form", "lemma", "upos", "xpos", "feats", "deprel", "deps", "misc"] as const;
export type Column = (typeof COLUMNS)[number];

/** The stored columns, and three that a `Graph` derives. */
export type AnyColumn = Column | "edge" | "textform" | "wordform";

export const isSentence = (tree: AnyTree): tree is Sentence => "words" in tree;
export const isForest = (tree: AnyTree): tree is Forest => "hyperedges" in tree;

/** A node of a constituent or plain tree. `head` is its parent's number in preorder, from 1, or 0 for the root. */
export interface FlatNode {
  readonly column: "form" | "upos";
  readonly label: string;
  readonly head: number;
}

/** The nodes of a tree in preorder. No recursion, since a tree may be thousands of nodes deep. */
export function flatten(root: Tree, kind: Kind): FlatNode[] {
  const nodes: FlatNode[] = [];
  const pending = [{ tree: root, head: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { label, children } = next.tree;
    const head = nodes.push({
      column: kind === "plain" || children.length === 0 ? "form" : "upos",
      label,
      head: next.head,
    });
    for (let at = children.length - 1; at >= 0; at--) pending.push({ tree: children[at], head });
  }
  return nodes;
}
