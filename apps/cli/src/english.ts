import { printable, warn } from "./output.ts";

const QUOTED_LENGTH = 60;

/** For text that has no file and line to name, such as an argument. */
export async function warnIfForeign(sentences: readonly string[]): Promise<void> {
  const sentence = sentences[await (await import("@espalier/text/first-foreign")).firstForeign(sentences)];
  if (sentence !== undefined) warn(`"${printable(sentence.slice(0, QUOTED_LENGTH))}" does not look like English.`);
}

/** Loads the parser only when a text needs it. */
export async function parseEnglish(text: string) {
  const [{ loadSyntaxParser }, { sentenceText }] = await Promise.all([
    import("@espalier/syntax/node"),
    import("@espalier/trees"),
  ]);
  const sentences = (await loadSyntaxParser()).parse(text);
  await warnIfForeign(sentences.map(sentenceText));
  return sentences;
}
