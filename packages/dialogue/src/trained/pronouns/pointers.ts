// Finds the words that may point at an earlier turn. It needs no syntax tree, so most questions are spared one.

import { isFunctionWord } from "@espalier/text";
import {
  ARTICLES,
  AUXILIARIES,
  DEMONSTRATIVES,
  PLURAL_DEMONSTRATIVES,
  PREPOSITIONS,
  pronounForms,
  RELATIVE_PRONOUNS,
  THIRD_PERSON,
  wordList,
  wordPattern,
} from "@espalier/text/word-classes";
import type { Span } from "@espalier/trees";
import { isPlural } from "../utterance.ts";

/** A pronoun, a "there" that is a place, or a phrase such as "that planet". */
export interface Pointer extends Span {
  readonly text: string;
  /** A definite phrase, such as "the planet", may well point at nothing. */
  readonly form: "pronoun" | "place" | "demonstrative" | "definite";
  readonly plural: boolean;
  /** A form of "he" or "she". */
  readonly personal: boolean;
  readonly possessive: boolean;
  /** The first word of its noun. */
  readonly noun?: string;
  /** "Those that have rings" picks from an earlier set, but can also open a dialogue. */
  readonly isDescribed?: true;
}

// Reflexives are left out: they are always bound within their sentence.
const PRONOUN = wordPattern(pronounForms(THIRD_PERSON, "reflexive"));
const PLURAL = wordPattern([...pronounForms(["they"], "reflexive"), ...PLURAL_DEMONSTRATIVES]);
const PERSONAL = wordPattern(pronounForms(["he", "she"], "reflexive"));
const DETERMINER = wordPattern(["the", ...DEMONSTRATIVES]);
const POSSESSIVE = /^(?:its|his|their)$/i;
const EXISTENTIAL =
  /\b(?:is|are|was|were|be)(?:n['’]t)?\s+there\b|\bthere(?:['’](?:s|re)|\s+(?:\w+\s+)?(?:is|are|was|were|be|been|exists?))\b/gi;
const ANY_THING = /^(?:ones?|things?)$/i;
/** After these, "that" opens no clause. */
const GOVERNOR = wordPattern([...AUXILIARIES, ...PREPOSITIONS]);
/** "Those moons that orbit Mars" and "the state with the most rivers" say for themselves which they are. */
const RESTRICTION = wordPattern([...RELATIVE_PRONOUNS, ...wordList("with without of in on from named called \\w+ing")]);

/** `isNoun` is asked only of the words beside a demonstrative or an article. */
export function pointersIn(text: string, isNoun: (word: string) => boolean, withDefinite = true): Pointer[] {
  const words = [...text.matchAll(/[\p{L}\p{N}]+/gu)].map(({ 0: text, index }) => ({ text, start: index }));
  const existential = [...text.matchAll(EXISTENTIAL)];
  const textAt = (at: number): string | undefined => words[at]?.text;
  return words.flatMap(({ text: word, start }, at): Pointer | [] => {
    const pointer = (form: Pointer["form"], last = at, noun?: string): Pointer => {
      const end = words[last].start + words[last].text.length;
      const possessive = POSSESSIVE.test(word) || (/^her$/i.test(word) && !isFunctionWord(textAt(at + 1) ?? "the"));
      const features = { plural: PLURAL.test(word), personal: PERSONAL.test(word), possessive };
      return { text: text.slice(start, end), start, end, form, noun, ...features };
    };
    // "IT" among small letters is a name.
    if (/^\p{Lu}{2,}$/u.test(word) && /\p{Ll}/u.test(text)) return [];
    if (PRONOUN.test(word)) return pointer("pronoun");
    if (/^there$/i.test(word)) {
      const isExistential = existential.some(({ index, 0: phrase }) => index <= start && start < index + phrase.length);
      return isExistential ? [] : pointer("place");
    }
    if (!DETERMINER.test(word)) return [];

    const [before = "", next] = [textAt(at - 1), textAt(at + 1)];
    const isArticle = /^the$/i.test(word);
    // Only at the end, or as the subject of "does", is "the planet" sure to have nothing that says which.
    if (isArticle && !(withDefinite && (at >= words.length - 3 || /^(?:does|did)$/i.test(before)))) return [];
    if (/^that$/i.test(word) && !GOVERNOR.test(before) && isNoun(before)) return [];
    let last = at;
    while (last + 1 < words.length && isNoun(words[last + 1].text) && !(last > at && isPlural(words[last].text)))
      last++;
    const after = textAt(last + 1);
    const isRestricted = RESTRICTION.test(after ?? "");
    if (isArticle) {
      const isBare = after === undefined || (/^(?:does|did)$/i.test(before) && !isRestricted);
      return last > at && isBare && !isPlural(words[last].text) ? pointer("definite", last, next) : [];
    }
    if (last > at) return isRestricted && /^those$/i.test(word) ? [] : pointer("demonstrative", last, next);
    if (next && ANY_THING.test(next)) return pointer("demonstrative", at + 1);
    const isDescribed = /^those$/i.test(word) && (isRestricted || ARTICLES.has(next?.toLowerCase() ?? ""));
    if (isDescribed) return { ...pointer("demonstrative"), isDescribed };
    if (PLURAL.test(word) || !next || GOVERNOR.test(before)) return pointer("demonstrative");
    // "Launched that year" points at something that is no thing, so it will find no antecedent.
    return /^that$/i.test(word) && at === words.length - 2 && /^(?:year|month|week|day|date|time)$/i.test(next)
      ? pointer("demonstrative", at + 1, next)
      : [];
  });
}
