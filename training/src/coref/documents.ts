// Treebanks as the resolver's training needs them.
import { join } from "node:path";
import { layoutOf } from "@espalier/coref";
import type { SyntaxParser } from "@espalier/syntax";
import type { Document } from "@espalier/trees";
import { readConlluDocuments } from "@espalier/trees/node";

export const EWT = "treebanks/ud-english-ewt/en_ewt-ud-train.conllu.gz";

export async function readAll(path: string): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const document of readConlluDocuments(path)) documents.push(document);
  return documents;
}

/** The genres of GUM whose licence allows commercial use. */
export const isOpenGenre = ({ id = "" }: Document) => /^GUM_(academic|bio|court|interview|news|voyage)_/.test(id);

export async function openGum(data: string): Promise<Document[]> {
  return (await readAll(join(data, "coreference/gum/train.conllu.gz"))).filter(isOpenGenre);
}

/** The same words and annotation, with the parser's own trees, which are what the resolver will meet. */
export function reparsed(document: Document, parser: SyntaxParser): Document {
  const sentences = parser.annotate([...document.sentences]).map((sentence, index) => {
    const { words, comments } = document.sentences[index];
    return { ...sentence, comments, words: sentence.words.map((word, at) => ({ ...word, misc: words[at].misc })) };
  });
  return inParagraphs({ id: document.id, sentences });
}

/** A treebank's document as if it had been parsed from text, with a blank line for each `# newpar`. */
export function inParagraphs(document: Document): Document {
  let text = "";
  const sentences = document.sentences.map((sentence) => {
    if (sentence.comments.some((comment) => /^# newpar\b/.test(comment))) text += "\n";
    const line = layoutOf({ sentences: [sentence] });
    const spans = line.spans[0].map(({ start, end }) => ({ start: text.length + start, end: text.length + end }));
    text += line.text;
    return { ...sentence, spans };
  });
  return { ...document, text, sentences };
}
