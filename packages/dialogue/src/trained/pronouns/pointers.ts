// Finds the expressions that may refer to an earlier turn. It uses no syntax tree, so most questions never need one.

import { isFunctionWord } from "@espalier/text";
import {
  ARTICLES,
  AUXILIARIES,
  DEMONSTRATIVES,
  PLURAL_DEMONSTRATIVES,
  PREPOSITIONS,
  possessiveOf,
  pronounForms,
  RELATIVE_PRONOUNS,
  THIRD_PERSON,
  wordSet,
} from "@espalier/text/word-classes";
import type { Span } from "@espalier/trees";
import { isPlural } from "../parsed-sentence.ts";

/** A referring expression: a pronoun, a "there" that means a place, or a phrase such as "that planet". */
export interface Pointer extends Span {
  readonly text: string;
  /** The kind of expression. A "definite" one, such as "the planet", often refers to no earlier turn. */
  readonly form: "pronoun" | "place" | "demonstrative" | "definite";
  readonly plural: boolean;
  /** Whether it is a form of "he" or "she". */
  readonly personal: boolean;
  readonly possessive: boolean;
  /** The first word of its noun. */
  readonly noun?: string;
  /** Set for "those" with a description, as in "those that have rings", which need not refer to an earlier turn. */
  readonly isDescribed?: true;
}

// Reflexives are left out: they are always bound within their sentence.
const PRONOUNS = pronounForms(THIRD_PERSON, "reflexive");
const PLURALS = [...pronounForms(["they"], "reflexive"), ...PLURAL_DEMONSTRATIVES];
const PERSONAL = pronounForms(["he", "she"], "reflexive");
const POSSESSIVES = THIRD_PERSON.map(possessiveOf);
const EXISTENTIAL =
  /\b(?:is|are|was|were|be)(?:n['’]t)?\s+there\b|\bthere(?:['’](?:s|re)|\s+(?:\w+\s+)?(?:is|are|was|were|be|been|exists?))\b/gi;
const EMPTY_NOUNS = wordSet("one ones thing things");
const TIME_NOUNS = wordSet("year month week day date time");
/** Words after which "that" is a demonstrative and does not start a clause. */
const GOVERNORS = new Set([...AUXILIARIES, ...PREPOSITIONS]);
/** Words that start a restriction, as in "those moons with rings". Such a phrase needs no antecedent. */
const RESTRICTING = new Set([...RELATIVE_PRONOUNS, ...wordSet("with without of in on from named called")]);

/** Finds the referring expressions in a text. `isNoun` is called only for words near a demonstrative or "the". */
export function pointersIn(text: string, isNoun: (word: string) => boolean, withDefinite = true): Pointer[] {
  const matches = [...text.matchAll(/[\p{L}\p{N}]+/gu)];
  const words = matches.map(([word]) => word.toLowerCase());
  const existential = [...text.matchAll(EXISTENTIAL)];
  return matches.flatMap(({ 0: typed, index: start }, at): Pointer | [] => {
    const [before = "", word, next] = [words[at - 1], words[at], words.at(at + 1)];
    const pointer = (form: Pointer["form"], last = at, noun?: string): Pointer => {
      const end = matches[last].index + matches[last][0].length;
      // "Her" is also an object, as in "who visited her".
      const possessive = POSSESSIVES.includes(word) && !(word === "her" && isFunctionWord(next ?? "the"));
      const features = { plural: PLURALS.includes(word), personal: PERSONAL.includes(word), possessive };
      return { text: text.slice(start, end), start, end, form, noun, ...features };
    };
    // An all-capitals word such as "IT" is a name, unless the whole text is in capitals.
    if (/^\p{Lu}{2,}$/u.test(typed) && /\p{Ll}/u.test(text)) return [];
    if (PRONOUNS.includes(word)) return pointer("pronoun");
    if (word === "there") {
      const isExistential = existential.some(({ index, 0: phrase }) => index <= start && start < index + phrase.length);
      return isExistential ? [] : pointer("place");
    }
    if (word !== "the" && !DEMONSTRATIVES.includes(word)) return [];

    // Consider "the planet" only at the end or as the subject of "does". Elsewhere, later words may say which planet.
    const isSubject = before === "does" || before === "did";
    if (word === "the" && !(withDefinite && (at >= words.length - 3 || isSubject))) return [];
    if (word === "that" && !GOVERNORS.has(before) && isNoun(before)) return [];
    let last = at;
    while (last + 1 < words.length && isNoun(words[last + 1]) && !(last > at && isPlural(words[last]))) last++;
    const after = words.at(last + 1);
    const isRestricted = after !== undefined && (RESTRICTING.has(after) || after.endsWith("ing"));
    if (word === "the") {
      const isBare = after === undefined || (isSubject && !isRestricted);
      return last > at && isBare && !isPlural(words[last]) ? pointer("definite", last, next) : [];
    }
    if (last > at) return isRestricted && word === "those" ? [] : pointer("demonstrative", last, next);
    if (next && EMPTY_NOUNS.has(next)) return pointer("demonstrative", at + 1);
    const isDescribed = word === "those" && (isRestricted || ARTICLES.has(next ?? ""));
    if (isDescribed) return { ...pointer("demonstrative"), isDescribed };
    if (PLURALS.includes(word) || !next || GOVERNORS.has(before)) return pointer("demonstrative");
    // In "launched that year", the phrase refers to a time. Times are never referents, so the turn will abstain.
    return word === "that" && at === words.length - 2 && TIME_NOUNS.has(next)
      ? pointer("demonstrative", at + 1, next)
      : [];
  });
}
