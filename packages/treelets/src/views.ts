import { commentValue, type EmptyNode, formatConllu, formatPenn, type Sentence, sentenceText } from "@espalier/trees";
import { type AnyTree, flatten, isForest, isSentence } from "./store/kinds.ts";

/** A node of any kind of tree, in a common form for display. In a list of them, ID `n` is at index `n - 1`. */
export interface ShownNode {
  readonly head: number;
  readonly label: string;
  readonly isWord: boolean;
  /** The full CoNLL-U word, if the tree is a dependency tree. */
  readonly word?: Sentence["words"][number];
}

/** A tree's nodes for display, in order of ID. For a forest, only the words are listed. */
export function shownNodes(tree: AnyTree): ShownNode[] {
  if (isSentence(tree)) return tree.words.map((word) => ({ head: word.head, label: word.form, isWord: true, word }));
  if (isForest(tree)) return tree.nodes.slice(0, tree.wordCount).map(({ label }) => ({ head: 0, label, isWord: true }));
  return flatten(tree, "constituent").map(({ head, label, column }) => ({ head, label, isWord: column === "form" }));
}

export const wordsOf = (tree: AnyTree): string[] =>
  shownNodes(tree).flatMap(({ label, isWord }) => (isWord ? [label] : []));

export const textOf = (tree: AnyTree): string => (isSentence(tree) ? sentenceText(tree) : wordsOf(tree).join(" "));

/** Writes a tree in its file's format: CoNLL-U with its blank line, or Penn brackets. A forest gives just its words. */
export function sourceOf(tree: AnyTree): string {
  return isSentence(tree) ? formatConllu(tree) : `${isForest(tree) ? textOf(tree) : formatPenn(tree)}\n`;
}

export const sentenceIdOf = (tree: AnyTree): string | undefined =>
  isSentence(tree) ? commentValue(tree, "sent_id") : undefined;

/** The empty node with this ID. Hits give the CoNLL-U ID "8.1" as the number 8.1. */
export const emptyNodeOf = (tree: AnyTree, id: number): EmptyNode | undefined =>
  isSentence(tree) ? tree.emptyNodes.find(({ after, index }) => Number(`${after}.${index}`) === id) : undefined;

/** The nodes to highlight for `ids`: those nodes, except node 0, and all the descendants of any phrase among them. */
export function coveredBy(nodes: readonly ShownNode[], ids: readonly number[]): Set<number> {
  const covered = new Set(ids.filter((id) => id > 0));
  for (const [at, { head, word }] of nodes.entries()) if (!word && covered.has(head)) covered.add(at + 1);
  return covered;
}

/** Replaces control characters, except tabs and line feeds, so that a corpus cannot send commands to the terminal. */
export const printable = (text: string) => text.replace(/(?![\t\n])\p{Cc}/gu, "\uFFFD");
