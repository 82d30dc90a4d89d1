import type { Sentence } from "./document.ts";

/** A sentence's lines, with the blank line that ends it, so that sentences can simply be joined. */
export function formatConllu({ comments, words, multiwordTokens, emptyNodes }: Sentence): string {
  let text = "";
  const addRow = (...columns: (string | number)[]) => {
    text += `${columns.map((column) => String(column).replace(/[\t\r\n]/g, " ") || "_").join("\t")}\n`;
  };
  let nextToken = 0;
  let nextEmpty = 0;
  const addEmptyNodesAfter = (id: number) => {
    while (emptyNodes[nextEmpty]?.after === id) {
      const node = emptyNodes[nextEmpty++];
      addRow(
        `${id}.${node.index}`,
        node.form,
        node.lemma,
        node.upos,
        node.xpos,
        node.feats,
        "_",
        "_",
        node.deps,
        node.misc,
      );
    }
  };

  for (const comment of comments) text += `${comment.replace(/[\r\n]+/g, " ")}\n`;
  addEmptyNodesAfter(0);
  for (const { id, form, lemma, upos, xpos, feats, head, deprel, deps, misc } of words) {
    if (multiwordTokens[nextToken]?.first === id) {
      const token = multiwordTokens[nextToken++];
      addRow(`${id}-${token.last}`, token.form, "_", "_", "_", token.feats, "_", "_", "_", token.misc);
    }
    addRow(id, form, lemma, upos, xpos, feats, head, deprel, deps, misc);
    addEmptyNodesAfter(id);
  }
  return `${text}\n`;
}
