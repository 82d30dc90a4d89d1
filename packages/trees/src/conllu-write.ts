import type { Sentence } from "./document.ts";

/** Ten columns, none of them empty, and none with a tab or a line break in it. */
const VALID_ROW = /^(?:[^\t\r\n]+\t){9}[^\t\r\n]+$/;

function formatRow(...columns: (string | number)[]): string {
  const row = columns.join("\t");
  if (VALID_ROW.test(row)) return `${row}\n`;
  return `${columns.map((column) => String(column).replace(/[\t\r\n]/g, " ") || "_").join("\t")}\n`;
}

/** Writes a sentence as CoNLL-U. The closing blank line is included, so that results can be concatenated. */
export function formatConllu({ comments, words, multiwordTokens, emptyNodes }: Sentence): string {
  let text = "";
  let nextToken = 0;
  let nextEmpty = 0;
  const addEmptyNodesAfter = (id: number) => {
    while (emptyNodes[nextEmpty]?.after === id) {
      const { index, form, lemma, upos, xpos, feats, deps, misc } = emptyNodes[nextEmpty++];
      text += formatRow(`${id}.${index}`, form, lemma, upos, xpos, feats, "_", "_", deps, misc);
    }
  };

  for (const comment of comments) text += `${comment.replace(/[\r\n]+/g, " ")}\n`;
  addEmptyNodesAfter(0);
  for (const { id, form, lemma, upos, xpos, feats, head, deprel, deps, misc } of words) {
    if (multiwordTokens[nextToken]?.first === id) {
      const token = multiwordTokens[nextToken++];
      text += formatRow(`${id}-${token.last}`, token.form, "_", "_", "_", token.feats, "_", "_", "_", token.misc);
    }
    text += formatRow(id, form, lemma, upos, xpos, feats, head, deprel, deps, misc);
    addEmptyNodesAfter(id);
  }
  return `${text}\n`;
}
