import { lemmaOf } from "@espalier/dcs";
import type { Word } from "@espalier/trees";
import { type Entry, type Lexicon, NO_ENTRY, Sense } from "../lexicon/lexicon.ts";
import type { Parse } from "./parse.ts";

/** What the words of a noun phrase say of the thing that it names. */
export interface Meaning {
  /** The semantic class, as the number of a WordNet lexicographer file; 0 if unknown. */
  readonly sense: number;
  /** How likely the thing is to be a person, from 0 to 100; -1 for a word that the lexicon lacks. */
  readonly person: number;
  /** From -100, feminine, to 100, masculine. */
  readonly gender: number;
  /** The kind of word that the other fields were inferred from. */
  readonly evidence: "noun" | "title" | "description" | "given name" | "name" | "common word" | "none";
}

const TITLES = new Map([
  ...["mr", "mister", "sir", "lord", "monsieur", "herr", "don", "master"].map((title) => [title, 100] as const),
  ...["mrs", "ms", "miss", "madam", "madame", "mme", "dame", "lady", "frau"].map((title) => [title, -100] as const),
  ...["dr", "prof", "rev", "capt", "col", "gen", "sen", "gov"].map((title) => [title, 0] as const),
]);

const PERSON_WORDS = /^(who|whom|(some|any|every|no)(one|body)|people)$/;
const NAME_PARTS = /^(flat|compound|nmod:desc|goeswith)/;
const LONGEST_NAME = 10;

export const UNKNOWN_MEANING: Meaning = { sense: 0, person: -1, gender: 0, evidence: "none" };

export const spelling = ({ form }: Word) => form.toLowerCase().replace(/\.$/, "");

export const isTitle = (word: Word) => TITLES.has(spelling(word));

/** Whether a word is part of its head's name. Parser links across a comma or an auxiliary are rejected as errors. */
export function isNamePart(parse: Parse, word: Word): boolean {
  if (!NAME_PARTS.test(word.deprel) || Math.abs(word.id - word.head) > LONGEST_NAME) return false;
  const between = parse.words.slice(Math.min(word.id, word.head), Math.max(word.id, word.head) - 1);
  return (
    /^(jr|sr|inc|ltd)$/.test(spelling(word)) ||
    !between.some(({ form, upos }) => /^[,;:(]$/.test(form) || upos === "AUX")
  );
}

/** The words of a name with its titles, whichever of them a treebank makes the head. */
export function nameWords(parse: Parse, head: Word): Word[] {
  const parts = (word: Word) => parse.dependents(word).filter((part) => isNamePart(parse, part));
  return [head, ...parts(head).flatMap((part) => (part.deprel === "nmod:desc" ? part : [part, ...parts(part)]))]
    .filter(({ upos }) => upos !== "PUNCT")
    .sort((a, b) => a.id - b.id);
}

export function nounMeaning(head: Word, lexicon: Lexicon): Meaning {
  const lemma = lemmaOf(head);
  if (PERSON_WORDS.test(lemma)) return { sense: Sense.person, person: 100, gender: 0, evidence: "noun" };
  const { nounSense, person, gender } = lexicon.get(lemma);
  return nounSense ? { sense: nounSense, person, gender: (100 * gender) | 0, evidence: "noun" } : UNKNOWN_MEANING;
}

export function nameMeaning(words: readonly Word[], lexicon: Lexicon): Meaning {
  const entries = words.map((word) => lexicon.get(spelling(word)));
  const person = (gender: number, evidence: Meaning["evidence"], chance = 100): Meaning => ({
    sense: Sense.person,
    person: Math.round(chance),
    gender: Math.round(gender) | 0,
    evidence,
  });
  const last = entries[entries.length - 1];
  // A name that ends in a common noun takes that noun's class: "Queen Street", "Harvard University".
  if (last.nounSense && last.person < 50 && asPerson(last) < (entries[0].givenName > 50 ? 5 : 30)) {
    const chance = words.length > 1 ? entries[0].givenName >> 1 : asPerson(last);
    return { sense: last.nounSense, person: chance, gender: 0, evidence: "common word" };
  }

  const title = words.slice(0, -1).find(isTitle);
  if (title && TITLES.get(spelling(title))) return person(TITLES.get(spelling(title)) as number, "title");
  const isDescription = (entry: Entry) => entry.person >= 50 && asPerson(entry) < 60;
  const descriptions = entries.filter(isDescription);
  const gendered = descriptions.find(({ gender }) => gender !== 0);
  if (gendered) return person(100 * gendered.gender, "description");

  const names = entries.filter(
    (entry, at) => words[at].upos === "PROPN" && !isDescription(entry) && words[at] !== title,
  );
  const given = names.slice(0, Math.max(1, names.length - 1)).find(({ givenName }) => givenName >= 30);
  const known = names.filter((entry) => entry !== NO_ENTRY);
  const mean = (value: (entry: Entry) => number) => known.reduce((sum, entry) => sum + value(entry), 0) / known.length;
  if (title || descriptions.length > 0) return person(given?.nameGender ?? 0, "description");
  if (given) return person(given.nameGender, "given name", Math.max(mean(asPerson), names.length > 1 ? 80 : 0));
  if (known.length === 0) return UNKNOWN_MEANING;
  const chance = mean(asPerson);
  if (chance >= 40) return person(names.length > 1 ? names[0].nameGender / 2 : 0, "name", chance);
  const sense = mean(({ place }) => place) >= 40 ? Sense.location : mean((e) => e.organisation) >= 30 ? Sense.group : 0;
  return { sense, person: Math.round(chance), gender: 0, evidence: "name" };
}

const asPerson = ({ givenName, surname }: Entry) => givenName + surname;
