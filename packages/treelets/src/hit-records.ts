import type { Sentence } from "@espalier/trees";
import { keywordInContext } from "./marked-text.ts";
import type { Hit } from "./search/search.ts";
import { isSentence } from "./store/kinds.ts";
import { emptyNodeOf, sentenceIdOf, shownNodes, sourceOf, textOf } from "./views.ts";

const NODE_FIELDS = ["id", "form", "lemma", "upos", "deprel"] as const;

/** The column headings for `exportRow`, given the names of the pattern's nodes. */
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
    const node: Partial<Sentence["words"][number]> = {
      id,
      form: shown[id - 1]?.label,
      ...(shown[id - 1]?.word ?? emptyNodeOf(sentence, id)),
    };
    return NODE_FIELDS.map((field) => node[field] ?? "");
  });
  return [file ?? "", line ?? "", sentenceIdOf(sentence) ?? "", left, keyword, right, ...fields];
}

/** A hit as plain data, for JSON. */
export function hitRecord({ tree, file, line, sentence, nodes, edges }: Hit) {
  const source = { [isSentence(sentence) ? "conllu" : "brackets"]: sourceOf(sentence) };
  return { tree, file, line, sentId: sentenceIdOf(sentence), text: textOf(sentence), nodes, edges, ...source };
}
