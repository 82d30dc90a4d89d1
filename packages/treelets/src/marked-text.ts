import { featureValue } from "@espalier/trees";
import { type AnyTree, isSentence } from "./store/kinds.ts";
import { coveredBy, shownNodes } from "./views.ts";

export interface TextPiece {
  readonly text: string;
  readonly matched: boolean;
}

/**
 * A tree's text as it was written, in pieces that are matched or not. A multiword token stays whole, because the
 * letters of its words may join, and a matched phrase stands for its words.
 */
export function markedText(tree: AnyTree, ids: readonly number[]): TextPiece[] {
  const nodes = shownNodes(tree);
  const tokens = new Map(isSentence(tree) ? tree.multiwordTokens.map((token) => [token.first, token]) : []);
  const covered = coveredBy(nodes, ids);
  const pieces: { text: string; matched: boolean }[] = [];
  const append = (text: string, matched: boolean) => {
    const last = pieces.at(-1);
    if (last?.matched === matched) last.text += text;
    else if (text) pieces.push({ text, matched });
  };
  let space = "";
  for (let id = 1; id <= nodes.length; id++) {
    const { label, isWord, word } = nodes[id - 1];
    if (!isWord) continue;
    const { form, misc, last } = tokens.get(id) ?? { form: label, misc: word?.misc ?? "_", last: id };
    let matched = covered.has(id);
    while (id < last) matched = covered.has(++id) || matched;
    append(space, matched && pieces.at(-1)?.matched === true);
    append(form, matched);
    space = featureValue(misc, "SpaceAfter") === "No" ? "" : " ";
  }
  return pieces;
}
