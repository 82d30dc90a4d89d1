import { featureValue } from "@espalier/trees";
import { type AnyTree, isSentence } from "./store/kinds.ts";
import { coveredBy, shownNodes } from "./views.ts";

export interface TextPiece {
  readonly text: string;
  readonly matched: boolean;
}

export interface KeywordInContext {
  readonly left: string;
  /** The text from the first matched word to the last. */
  readonly keyword: string;
  readonly right: string;
}

/** A word as it was written, and the space that follows it. */
interface Token extends TextPiece {
  readonly space: string;
}

/** A tree's tokens, marked where they hold one of `ids`. "can't" is one token, and a phrase marks all its words. */
function tokensOf(tree: AnyTree, ids: readonly number[]): Token[] {
  const nodes = shownNodes(tree);
  const multiword = new Map(isSentence(tree) ? tree.multiwordTokens.map((token) => [token.first, token]) : []);
  const covered = coveredBy(nodes, ids);
  const tokens: Token[] = [];
  for (let id = 1; id <= nodes.length; id++) {
    const { label, isWord, word } = nodes[id - 1];
    if (!isWord) continue;
    const { form, misc, last } = multiword.get(id) ?? { form: label, misc: word?.misc ?? "_", last: id };
    let matched = covered.has(id);
    while (id < last) matched = covered.has(++id) || matched;
    tokens.push({
      text: form,
      matched,
      space: id === nodes.length || featureValue(misc, "SpaceAfter") === "No" ? "" : " ",
    });
  }
  return tokens;
}

/** Splits a tree's text, as it was written, into matched and unmatched pieces. `ids` are the matched nodes. */
export function markedText(tree: AnyTree, ids: readonly number[]): TextPiece[] {
  const pieces: { text: string; matched: boolean }[] = [];
  const append = (text: string, matched: boolean) => {
    const last = pieces.at(-1);
    if (last?.matched === matched) last.text += text;
    else if (text) pieces.push({ text, matched });
  };
  tokensOf(tree, ids).forEach(({ text, matched, space }, at, tokens) => {
    append(text, matched);
    append(space, matched && tokens[at + 1]?.matched === true);
  });
  return pieces;
}

/** Splits a tree's tokens into three lists: left context, match and right context. Each token keeps its space. */
export function splitAtMatch(tree: AnyTree, ids: readonly number[], mark = (word: string) => word): string[][] {
  const tokens = tokensOf(tree, ids);
  const start = Math.max(
    tokens.findIndex(({ matched }) => matched),
    0,
  );
  const end = tokens.findLastIndex(({ matched }) => matched) + 1;
  const texts = tokens.map(({ text, matched, space }) => (matched ? mark(text) : text) + space);
  return [texts.slice(0, start), texts.slice(start, end), texts.slice(end)];
}

/** Splits a sentence, as it was written, around some of its nodes. `mark` formats each matched word. */
export function keywordInContext(
  tree: AnyTree,
  ids: readonly number[],
  mark?: (word: string) => string,
): KeywordInContext {
  const [left, keyword, right] = splitAtMatch(tree, ids, mark).map((tokens) => tokens.join("").trimEnd());
  return { left, keyword, right };
}
