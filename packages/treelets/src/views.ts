import { commentValue, formatConllu, formatPenn, type Sentence, sentenceText } from "@espalier/trees";
import type { Hit } from "./search/search.ts";
import { type AnyTree, flatten, isForest, isSentence } from "./store/kinds.ts";

/** A node of any kind of tree, as it is shown. The node with the ID `n` stands at `n - 1`. */
export interface ShownNode {
  readonly head: number;
  readonly label: string;
  readonly isWord: boolean;
  /** In a dependency tree. */
  readonly word?: Sentence["words"][number];
}

/** Of a forest, only the words. */
export function shownNodes(tree: AnyTree): ShownNode[] {
  if (isSentence(tree)) return tree.words.map((word) => ({ head: word.head, label: word.form, isWord: true, word }));
  if (isForest(tree)) return tree.nodes.slice(0, tree.wordCount).map(({ label }) => ({ head: 0, label, isWord: true }));
  return flatten(tree, "constituent").map(({ head, label, column }) => ({ head, label, isWord: column === "form" }));
}

export function textOf(tree: AnyTree): string {
  return isSentence(tree)
    ? sentenceText(tree)
    : shownNodes(tree)
        .flatMap(({ label, isWord }) => (isWord ? [label] : []))
        .join(" ");
}

/** A tree as its file had it: CoNLL-U with its blank line, or one line of Penn brackets. Of a forest, its words. */
export function sourceOf(tree: AnyTree): string {
  return isSentence(tree) ? formatConllu(tree) : `${isForest(tree) ? textOf(tree) : formatPenn(tree)}\n`;
}

export const sentenceIdOf = (tree: AnyTree): string | undefined =>
  isSentence(tree) ? commentValue(tree, "sent_id") : undefined;

export interface KeywordInContext {
  readonly left: string;
  /** From the first matched word to the last. */
  readonly keyword: string;
  readonly right: string;
}

/** Splits a sentence around some of its nodes. A matched phrase stands for its words. `mark` dresses each matched word. */
export function keywordInContext(
  tree: AnyTree,
  ids: readonly number[],
  mark = (word: string) => word,
): KeywordInContext {
  const nodes = shownNodes(tree);
  const matched = new Set(ids);
  const covered = new Set(ids.filter((id) => id > 0));
  const words: string[] = [];
  const places: number[] = [];
  nodes.forEach(({ head, label, isWord, word }, at) => {
    if (!word && covered.has(head)) covered.add(at + 1);
    if (!isWord) return;
    if (covered.has(at + 1)) places.push(words.length);
    words.push(matched.has(at + 1) ? mark(label) : label);
  });
  const [start, end] = [places[0] ?? 0, (places.at(-1) ?? -1) + 1];
  return {
    left: words.slice(0, start).join(" "),
    keyword: words.slice(start, end).join(" "),
    right: words.slice(end).join(" "),
  };
}

const NODE_FIELDS = ["id", "form", "lemma", "upos", "deprel"] as const;

/** The column names of `exportRow`, for a pattern with these names. */
export function exportHeader(names: readonly string[]): string[] {
  return [
    "file",
    "line",
    "sent_id",
    "left",
    "match",
    "right",
    ...names.flatMap((name) => NODE_FIELDS.map((field) => `${name}.${field}`)),
  ];
}

export function exportRow({ file, line, sentence, nodes }: Hit): (string | number)[] {
  const { left, keyword, right } = keywordInContext(sentence, Object.values(nodes));
  const shown = shownNodes(sentence);
  const fields = Object.values(nodes).flatMap((id) => {
    const node: Partial<Sentence["words"][number]> = shown[id - 1]?.word ?? { id, form: shown[id - 1]?.label };
    return NODE_FIELDS.map((field) => node[field] ?? "");
  });
  return [file ?? "", line ?? "", sentenceIdOf(sentence) ?? "", left, keyword, right, ...fields];
}

/** A hit as plain data, for JSON. */
export function hitRecord({ tree, file, line, sentence, nodes, edges }: Hit) {
  const source = { [isSentence(sentence) ? "conllu" : "brackets"]: sourceOf(sentence) };
  return { tree, file, line, sentId: sentenceIdOf(sentence), text: textOf(sentence), nodes, edges, ...source };
}

/** Control characters in a corpus would otherwise drive the user's terminal. */
export const printable = (text: string) => text.replace(/(?![\t\n])\p{Cc}/gu, "\uFFFD");
