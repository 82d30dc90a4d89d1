import type { Document, Sentence, Word } from "./document.ts";

/** The value of `name` in a FEATS or MISC column, such as `Sing` for `Number` in `Case=Nom|Number=Sing`. */
export function featureValue(column: string, name: string): string | undefined {
  for (let at = column.indexOf(name); at >= 0 && name !== ""; at = column.indexOf(name, at + 1)) {
    const start = at + name.length + 1;
    if (column[start - 1] !== "=" || (at > 0 && column[at - 1] !== "|")) continue;
    const end = column.indexOf("|", start);
    return column.slice(start, end < 0 ? undefined : end);
  }
  return undefined;
}

/** The `name=value` pairs of a FEATS or MISC column. An item without `=` has the empty value. */
export function featurePairs(column: string): [name: string, value: string][] {
  return column === "_" ? [] : column.split("|").map(splitAtEquals);
}

/** Splits a comment `# key = value` into its key and value. A comment without `=` has the empty value. */
export function commentPair(comment: string): [key: string, value: string] {
  const [key, value] = splitAtEquals(comment.slice(1));
  return [key.trim(), value.trim()];
}

function splitAtEquals(text: string): [string, string] {
  const equals = text.indexOf("=");
  return equals < 0 ? [text, ""] : [text.slice(0, equals), text.slice(equals + 1)];
}

/** The value of the first comment `# key = value`. */
export function commentValue({ comments }: Pick<Sentence, "comments">, key: string): string | undefined {
  for (const comment of comments) {
    const pair = comment.includes(key) ? commentPair(comment) : undefined;
    if (pair?.[0] === key) return pair[1];
  }
  return undefined;
}

/** For each word ID, the IDs of its dependents from left to right. The entry at 0 lists the root. */
export function childLists({ words }: { readonly words: readonly Pick<Word, "id" | "head">[] }): number[][] {
  const children: number[][] = [[]];
  for (let id = 1; id <= words.length; id++) children.push([]);
  for (const { id, head } of words) children[head].push(id);
  return children;
}

/** The text of the words `first` to `last` as written, keeping multiword tokens whole and obeying `SpaceAfter=No`. */
export function spanText({ words, multiwordTokens }: Sentence, first: number, last: number): string {
  const tokens = new Map(multiwordTokens.map((token) => [token.first, token]));
  let text = "";
  for (let id = first; id <= last; id++) {
    const token = tokens.get(id);
    const isWhole = token !== undefined && token.last <= last;
    const { form, misc } = isWhole ? token : words[id - 1];
    if (isWhole) id = token.last;
    text += id < last && featureValue(misc, "SpaceAfter") !== "No" ? `${form} ` : form;
  }
  return text;
}

/** The `# text` comment, or else the words as they were written. */
export function sentenceText(sentence: Sentence): string {
  return commentValue(sentence, "text") || spanText(sentence, 1, sentence.words.length);
}

export function startsDocument({ comments }: Sentence): boolean {
  return comments.some((comment) => /^#\s*newdoc\b/.test(comment));
}

/** Makes one document of these sentences. Its ID comes from the first sentence's `# newdoc id` comment. */
export function documentOf(sentences: readonly Sentence[]): Document {
  const id = sentences[0] && (commentValue(sentences[0], "newdoc id") ?? commentValue(sentences[0], "newdoc_id"));
  return id ? { id, sentences } : { sentences };
}

/** Groups sentences into documents, starting one at each `# newdoc`. */
export function splitDocuments(sentences: readonly Sentence[]): Document[] {
  const groups: Sentence[][] = [];
  for (const sentence of sentences) {
    if (groups.length === 0 || startsDocument(sentence)) groups.push([]);
    groups[groups.length - 1].push(sentence);
  }
  return groups.map(documentOf);
}
