import { parseConllu, type Sentence, type Tree } from "@espalier/trees";

/** Parses a tree written like `a(b c(d))`. */
export function treeOf(text: string): Tree {
  const path = [{ label: "", children: [] }];
  for (const token of text.match(/[()]|[^\s()]+/g)) {
    if (token === "(") path.push(path.at(-1).children.at(-1));
    else if (token === ")") path.pop();
    else path.at(-1).children.push({ label: token, children: [] });
  }
  return path[0].children[0];
}

/** CoNLL-U for words written as `form/UPOS/head/deprel`. The lemma is the form in lower case. */
export function conlluOf(text: string): string {
  const lines = text.split(" ").map((word, at) => {
    const [form, upos, head, deprel, feats = "_"] = word.split("/");
    return `${[at + 1, form, form.toLowerCase(), upos, "_", feats, head, deprel, "_", "_"].join("\t")}\n`;
  });
  return `${lines.join("")}\n`;
}

export const sentenceOf = (text: string): Sentence => parseConllu(conlluOf(text))[0];
