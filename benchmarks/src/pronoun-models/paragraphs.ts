import { layoutOf } from "@espalier/coref";
import type { Document } from "@espalier/trees";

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
