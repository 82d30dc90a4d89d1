import type { Segmentation } from "./drafts.ts";
import type { Break } from "./layout.ts";
import type { Token } from "./tokeniser.ts";

/** Matches a word that is short enough to be an abbreviation, without its full stop. */
export const SHORT_WORD = /^\p{L}{1,6}$/u;
const GOES_ON = /^[\p{L}\p{N}\p{Sc}(,;:&]/u;

/** Joins a short word to a following full stop that ends no sentence: `Eq`, `.`, `2` become `Eq.`, `2`. */
export function joinAbbreviations({ tokens, breaks, starts }: Segmentation): Segmentation {
  const joined = { tokens: [] as Token[], breaks: [] as Break[], starts: [] as number[] };
  starts.forEach((first, index) => {
    const end = starts[index + 1] ?? tokens.length;
    joined.starts.push(joined.tokens.length);
    for (let at = first; at < end; at++) {
      const token = tokens[at];
      joined.breaks.push(breaks[at]);
      if (at + 2 < end && isInnerStop(token, tokens[at + 1], tokens[at + 2])) {
        const form = `${token.form}.`;
        joined.tokens.push({ start: token.start, end: tokens[++at].end, form, words: [form] });
      } else joined.tokens.push(token);
    }
  });
  return joined;
}

function isInnerStop(word: Token, stop: Token, next: Token): boolean {
  if (stop.form !== "." || stop.start !== word.end || word.words.length > 1) return false;
  return SHORT_WORD.test(word.form) && GOES_ON.test(next.form);
}
