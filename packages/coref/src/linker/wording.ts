// Extracts the words of a name or a noun phrase that are used to match it with other mentions.
import { lemmaOf, mainRelation } from "@espalier/dcs";
import type { Word } from "@espalier/trees";
import { properWords } from "../discourse/entities.ts";
import { extentOf } from "../discourse/extent.ts";
import { spelling } from "../discourse/meaning.ts";
import { conjuncts, type Phrase } from "../discourse/phrases.ts";

export interface Wording {
  readonly phrase: Phrase;
  /** The lemma of the head noun, or the last word of a name. For a coordination, the lemmas of all conjuncts. */
  readonly head: string;
  /** The phrase's content words. `whole` has them all; `bare` stops at the head, or after an "of" phrase. */
  readonly whole: string;
  readonly bare: string;
  /** The words of its name, or of a name in apposition. */
  readonly name: readonly string[];
  /** What follows a name as part of it: "England", in "the Bank of England". */
  readonly tail: readonly string[];
  /** The first letters of its words, if it has several. */
  readonly initials: string;
  /** The lemmas of the nouns in apposition to it, and of its titles. */
  readonly descriptions: readonly string[];
  readonly modifiers: readonly string[];
  readonly numbers: string;
  readonly possessor: Word | undefined;
}

const isContent = ({ upos }: Word) => /^(NOUN|PROPN|ADJ|NUM|VERB|X|SYM)$/.test(upos);
const isProper = ({ upos }: Word) => upos === "PROPN";

export function wordingOf(phrase: Phrase): Wording {
  const { parse, head, kind } = phrase;
  const contentOf = ([first, last]: readonly number[]) => parse.words.slice(first - 1, last).filter(isContent);
  const [whole, bare] = [false, true].map((isBare) => contentOf(extentOf(phrase, isBare)));
  const appositions = parse.dependents(head).filter(({ deprel }) => deprel === "appos");
  const aliases = appositions.filter(isProper).flatMap((word) => [word, ...parse.dependents(word).filter(isNameWord)]);
  const name = kind === "name" ? properWords(phrase) : kind === "noun" ? aliases.map(spelling) : [];
  const own = kind === "name" ? (name.at(-1) as string) : lemmaOf(head);
  return {
    phrase,
    head: kind === "coordination" ? [head, ...conjuncts(parse, head)].map(lemmaOf).sort().join() : own,
    whole: whole.map(spelling).join(" ") || spelling(head),
    bare: bare.map(spelling).join(" ") || spelling(head),
    name,
    tail: kind === "name" ? bare.filter(({ id }) => id > (phrase.name.at(-1) ?? head).id).map(spelling) : [],
    initials: bare.length > 1 ? bare.map((word) => spelling(word)[0]).join("") : "",
    descriptions: [...appositions, ...phrase.name].map(lemmaOf).filter((lemma) => !name.slice(-1).includes(lemma)),
    modifiers: whole.flatMap((word) => (word === head || phrase.name.includes(word) ? [] : lemmaOf(word))),
    numbers: whole.flatMap((word) => (word.upos === "NUM" ? word.form : [])).join(),
    possessor: parse.dependent(head, "nmod:poss"),
  };
}

const isNameWord = (word: Word) => isProper(word) && /^(flat|compound)$/.test(mainRelation(word));

/** The ways in which two wordings can match, from the closest to no match. */
export const MATCHES = [
  "whole",
  "bare",
  "same name",
  "part of name",
  "fuller name",
  "initials",
  "head",
  "description",
  "word of name",
  "modifier",
  "none",
] as const;

/** How closely two wordings match, as an index into `MATCHES`. */
export function matchOf(later: Wording, earlier: Wording): number {
  const isWithin = (a: Wording, b: Wording) =>
    a.name.length > 0 && a.name.every((word) => b.name.includes(word)) && a.tail.every((word) => b.tail.includes(word));
  const [isPart, isFuller] = [isWithin(later, earlier), isWithin(earlier, later)];
  const isShortFor = (short: Wording, long: Wording) => short.name.join("").replaceAll(".", "") === long.initials;
  return [
    later.whole === earlier.whole,
    later.bare === earlier.bare,
    isPart && isFuller,
    isPart,
    isFuller,
    (earlier.initials !== "" && isShortFor(later, earlier)) || (later.initials !== "" && isShortFor(earlier, later)),
    later.head === earlier.head,
    earlier.descriptions.includes(later.head) || later.descriptions.includes(earlier.head),
    later.name.some((word) => earlier.name.includes(word)),
    earlier.modifiers.includes(later.head) || later.modifiers.includes(earlier.head),
    true,
  ].indexOf(true);
}

/** The keys under which a wording is indexed and looked up. */
export const keysOf = ({ head, name, initials, descriptions, phrase }: Wording) =>
  new Set([head, ...name, ...descriptions, ...(initials && phrase.kind === "name" ? [initials] : [])]);
