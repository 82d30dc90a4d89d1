import { type Document, featureValue, type Span } from "@espalier/trees";

/** A document's text, and where each word of each sentence stands in it. */
export interface Layout {
  readonly text: string;
  readonly spans: readonly (readonly Span[])[];
}

/** A document's text and word offsets. If it has no source text, one is made from its words, a sentence a line. */
export function layoutOf({ text: source, sentences }: Document): Layout {
  if (source !== undefined) return { text: source, spans: sentences.map(({ spans }) => spans ?? []) };
  let text = "";
  const spans = sentences.map(({ words, multiwordTokens }) =>
    words.map(({ id, form, misc }) => {
      const token = multiwordTokens.find(({ first, last }) => first <= id && id <= last);
      const isJoined = (token && id < token.last) || featureValue((token ?? { misc }).misc, "SpaceAfter") === "No";
      const start = text.length;
      text += form + (id === words.length ? "\n" : isJoined ? "" : " ");
      return { start, end: start + form.length };
    }),
  );
  return { text, spans };
}
