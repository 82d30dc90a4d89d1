/** Decides which pronouns can be replaced by a name while the text stays true and grammatical. */
import type { Document, Span, Word } from "@espalier/trees";
import { hasPluralForm } from "../discourse/phrases.ts";
import { familyOf, isReflexive } from "../discourse/pronouns.ts";
import type { Mention, Resolution } from "../resolution.ts";
import { type Layout, layoutOf } from "./layout.ts";

/** The confidence needed to replace a pronoun. It is high, since a wrong name changes a fact and a pronoun does not. */
export const DEFAULT_MIN_CONFIDENCE = 0.85;

export const CLITIC = /^['’](s|d|ll|re|ve)$/i;

/** Matches fenced and inline code in Markdown, and code elements in HTML. An unclosed block runs to the end. */
const CODE =
  /^[ \t>]*(```|~~~)[^`\n]*$.*?(?:^[ \t>]*\1|(?!.))|`[^`\n]+`|<(code|pre|script|style)\b.*?(?:<\/\2>|(?!.))/gims;
/**
 * Match neighbours that make a pronoun part of a path, an address or a longer word: "s/he", "it.skip", "know-it-all".
 */
const JOINED_BEFORE = /(?:[\p{L}\d][-_]?|[/\\@#$=&])$/u;
const JOINED_AFTER = /^(?:[-._]?[\p{L}\d]|[/\\@=(])/u;
const QUOTATION_MARK = /["'“”‘’]/;
const MARKUP = /[<>|]|:\/\/|^[^`]*`[^`]*$/;

export type Replaceable = Resolution & { readonly name: Mention };

export function replaceable(
  document: Document,
  resolutions: readonly Resolution[],
  minConfidence = DEFAULT_MIN_CONFIDENCE,
  { text, spans }: Layout = layoutOf(document),
): Replaceable[] {
  const inCode = new Uint8Array(text.length);
  for (const { index, 0: code } of text.matchAll(CODE)) inCode.fill(1, index, index + code.length);

  return resolutions.filter((resolution): resolution is Replaceable => {
    const { pronoun, name, nameConfidence } = resolution;
    if (!name || nameConfidence < minConfidence || MARKUP.test(name.text)) return false;
    const { words } = document.sentences[pronoun.sentence];
    const span = spans[pronoun.sentence][pronoun.word - 1];
    if (inCode[span.start] || !standsAlone(text, span) || !givesWay(words, pronoun.word - 1)) return false;
    // Never replace "they" with a singular name, since the verb would no longer agree.
    const isPlural =
      name.kind === "coordination" || hasPluralForm(document.sentences[name.sentence].words[name.word - 1]);
    return isPlural || !/^they$/i.test(pronoun.text);
  });
}

/** Whether the pronoun is a separate word, and is not merely quoted, as in 'the word "he"'. */
function standsAlone(text: string, { start, end }: Span): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
  const isQuoted = QUOTATION_MARK.test(before.slice(-1)) && /^["'”’](?!\p{L})/u.test(after);
  return !isQuoted && !JOINED_BEFORE.test(before) && !JOINED_AFTER.test(after);
}

/** Whether a name could replace the pronoun at `at`. It cannot in "himself", "he or she", "isn't it?" or "them all". */
function givesWay(words: readonly Word[], at: number): boolean {
  const formAt = (offset: number) => words[at + offset]?.form ?? "";
  const pairsWith = (side: number) =>
    /^(or|\/)$/.test(formAt(side)) && words[at + 2 * side] && familyOf(words[at + 2 * side]);
  const auxiliary = /^n['’]t$/i.test(formAt(-1)) ? -2 : -1;
  const isTag = formAt(1) === "?" && words[at + auxiliary]?.upos === "AUX" && formAt(auxiliary - 1) === ",";
  const isAcronym = formAt(0) === "IT" && /\p{Ll}/u.test(formAt(-1) + formAt(1));
  const isQuantified = /^(it|them)$/i.test(formAt(0)) && /^(all|both)$/i.test(formAt(1));
  return !(isReflexive(words[at]) || pairsWith(-1) || pairsWith(1) || isTag || isAcronym || isQuantified);
}
