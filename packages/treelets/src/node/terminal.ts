import { formatPlace } from "@espalier/io";
import { childLists } from "@espalier/trees";
import { eastAsianWidth } from "get-east-asian-width";
import { splitAtMatch } from "../marked-text.ts";
import type { Hit } from "../search/search.ts";
import { emptyNodeOf, printable, sentenceIdOf, shownNodes, textOf } from "../views.ts";

const CONTEXT_WIDTH = 40;

/** The most characters of indentation in a drawn tree. Deeper levels are not indented further. */
const MAX_INDENT = 240;

/** A word's width in terminal columns. A wide character takes two, and a combining mark none. */
export function widthOf(word: string): number {
  return [...word.replace(/\p{Mn}/gu, "")].reduce(
    (width, character) => width + eastAsianWidth(character.codePointAt(0) as number),
    0,
  );
}

/** Keeps as many leading tokens as fit in `CONTEXT_WIDTH`, and adds `ellipsis` if any were dropped. */
function fit(tokens: readonly string[], ellipsis: string): string[] {
  let width = 0;
  const kept = tokens.filter((token) => {
    width += widthOf(token);
    return width <= CONTEXT_WIDTH - 2;
  });
  return kept.length < tokens.length ? [...kept, ellipsis] : kept;
}

/** Formats a hit as a concordance line. Matched words are in brackets, and the first is always in the same column. */
export function formatKeywordInContext(hit: Hit): string {
  const [left, keyword, right] = splitAtMatch(hit.sentence, Object.values(hit.nodes), (word) => `[${word}]`);
  if (keyword.length === 0) return printable(`${textOf(hit.sentence)}  ${formatPlace(hit)}`);
  const before = fit(left.reverse(), "… ").reverse().join("").trimEnd();
  const after = [...keyword, ...fit(right, "…")].join("");
  return printable(`${" ".repeat(CONTEXT_WIDTH - widthOf(before))}${before}  ${after}  ${formatPlace(hit)}`);
}

/** The hit's tree, one node a line, with the pattern's names beside the nodes that they matched. */
export function drawTree(hit: Hit): string {
  const nodes = shownNodes(hit.sentence);
  const children = childLists({ words: nodes.map(({ head }, at) => ({ id: at + 1, head })) });
  const marks = (id: number) =>
    Object.keys(hit.nodes)
      .filter((name) => hit.nodes[name] === id)
      .map((name) => `  ◀ ${name}`)
      .join("");
  const lines = [
    [formatPlace(hit), sentenceIdOf(hit.sentence)].filter(Boolean).join("  "),
    textOf(hit.sentence) + marks(0),
  ];
  const pending: { id: number; indent: string; isLast: boolean }[] = [];
  const queueChildren = (head: number, indent: string) => {
    for (const [at, id] of children[head].toReversed().entries())
      pending.push({ id, indent: indent.slice(0, MAX_INDENT), isLast: at === 0 });
  };
  queueChildren(0, "");
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { id, indent, isLast } = next;
    const { label, word } = nodes[id - 1];
    lines.push(
      `${indent}${isLast ? "└─" : "├─"} ${word ? `${word.deprel}  ${id} ${label} ${word.upos}` : label}${marks(id)}`,
    );
    queueChildren(id, indent + (isLast ? "   " : "│  "));
  }
  for (const id of new Set(Object.values(hit.nodes))) {
    const empty = emptyNodeOf(hit.sentence, id);
    if (empty) lines.push(`empty node  ${id} ${empty.form} ${empty.upos}${marks(id)}`);
  }
  return printable(lines.join("\n"));
}
