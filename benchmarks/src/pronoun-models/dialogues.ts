import { type Supervised, supervisedByEntities } from "@espalier/coref";
import { splitLines } from "@espalier/io";
import { readText } from "@espalier/io/node";
import type { SyntaxParser } from "@espalier/syntax";

const MENTION = /\[([^\]]+)\](\d)/g;

/** Each dialogue as written, and again in lower case, as people often type. */
export async function readDialogues(parser: SyntaxParser, weight: number): Promise<Supervised[]> {
  const lines = splitLines(await readText(`${import.meta.dirname}/dialogues.txt`));
  return lines
    .filter((line) => !line.startsWith("#"))
    .flatMap((line) => [line, line.toLowerCase()])
    .map((line) => {
      const text = line.replace(MENTION, "$1");
      const sentences = parser.parse(text.replace(/([?.]) /g, "$1\n"), { lineBreaks: "sentence" });
      const mentions = Array.from(line.matchAll(MENTION), ({ 1: phrase, 2: entity, index }) => {
        const start = line.slice(0, index).replace(MENTION, "$1").length;
        const words = sentences.flatMap(({ spans = [] }, sentence) =>
          spans.flatMap((span, at) =>
            span.start >= start && span.end <= start + phrase.length ? { sentence, word: at + 1 } : [],
          ),
        );
        return { entity, type: "", words };
      });
      return supervisedByEntities({ text, sentences }, mentions, { weight });
    });
}
