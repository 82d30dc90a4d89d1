import { featureValue, type Sentence, type Word } from "@espalier/trees";

/** A token of a treebank as it was written: one word, or a multiword token. */
export interface WrittenToken {
  readonly form: string;
  readonly words: readonly Word[];
  readonly spaceAfter: boolean;
}

export function writtenTokens({ words, multiwordTokens }: Sentence): WrittenToken[] {
  const tokens: WrittenToken[] = [];
  let next = 0;
  for (let id = 1; id <= words.length; ) {
    const multiword = multiwordTokens[next]?.first === id ? multiwordTokens[next++] : undefined;
    const { form, misc } = multiword ?? words[id - 1];
    const last = multiword?.last ?? id;
    tokens.push({ form, words: words.slice(id - 1, last), spaceAfter: featureValue(misc, "SpaceAfter") !== "No" });
    id = last + 1;
  }
  return tokens;
}

/** Whether a `# newpar` or `# newdoc` comment opens this sentence. In parsed text, a blank line came before it. */
export function startsParagraph({ comments }: Sentence): boolean {
  return comments.some((comment) => /^#\s*new(par|doc)\b/.test(comment));
}

/** Rebuilds a treebank's raw text: one line for each paragraph, with blank lines between them. */
export function treebankText(sentences: readonly Sentence[]): string {
  let text = "";
  let gap = "";
  for (const sentence of sentences) {
    if (text && startsParagraph(sentence)) gap = "\n\n";
    for (const { form, spaceAfter } of writtenTokens(sentence)) {
      text += gap + form;
      gap = spaceAfter ? " " : "";
    }
  }
  return `${text}\n`;
}
