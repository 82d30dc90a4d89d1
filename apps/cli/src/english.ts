import { printable, warn } from "./output.ts";

const QUOTED_LENGTH = 60;

/** Warns if a sentence does not look like English. It quotes the sentence, for input with no file and line to cite. */
export async function warnIfForeign(sentences: readonly string[]): Promise<void> {
  const sentence = sentences[await (await import("@espalier/text/first-foreign")).firstForeign(sentences)];
  if (sentence !== undefined) warn(`"${printable(sentence.slice(0, QUOTED_LENGTH))}" does not look like English.`);
}

/** Parses a text with the English syntax model, which is loaded only when this is called. */
export async function parseEnglish(text: string) {
  const [{ loadSyntaxParser }, { sentenceText }] = await Promise.all([
    import("@espalier/syntax/node"),
    import("@espalier/trees"),
  ]);
  const sentences = (await loadSyntaxParser()).parse(text);
  await warnIfForeign(sentences.map(sentenceText));
  return sentences;
}
