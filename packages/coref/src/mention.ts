import { spanText } from "@espalier/trees";
import { extentOf } from "./discourse/extent.ts";
import type { Phrase } from "./discourse/phrases.ts";
import type { Mention } from "./resolution.ts";

export function mentionOf(phrase: Phrase, bare = false): Mention {
  const { parse, head, kind } = phrase;
  const [first, last] = extentOf(phrase, bare);
  const text = first === last ? head.form : spanText(parse.sentence, first, last);
  return { sentence: parse.index, word: head.id, first, last, text, kind };
}
