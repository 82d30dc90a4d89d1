import { stem } from "./stem.ts";
import {
  ASKING_WORDS,
  DEMONSTRATIVES,
  PERSONAL_PRONOUNS,
  PLURAL_DEMONSTRATIVES,
  pronounForms,
  THIRD_PERSON,
  wordList,
} from "./word-classes.ts";

const NEGATIONS = new Set(
  wordList("not no never none neither nor without except excluding non nothing nobody").map(stem),
);

const PLEASANTRIES = wordList("please kindly thanks thank hi hello hey ok okay yes sorry um uh");

/** Articles, pronouns, auxiliaries and other words that are function words in any position. */
export const GRAMMAR_WORDS = [
  ...DEMONSTRATIVES,
  ...pronounForms(PERSONAL_PRONOUNS, "independent", "reflexive"),
  ...PLEASANTRIES,
  ...wordList(`a an the some any all each every both such there here one ones someone something anyone anything
    what which whose whether whats 's
    be have do will would shall should can could may might must
    of in on at to from by for with about as into onto upon within among amongst around across along through
    and if so then also too just really actually currently exactly now ever again`),
];

/** Words that are either question words or relative pronouns, depending on their position. */
export const RELATIVE_WORDS = wordList("who whom where when how");

const FUNCTION_WORDS = new Set(
  [...GRAMMAR_WORDS, ...RELATIVE_WORDS, ...ASKING_WORDS, ...wordList("mine ca wo via per or than")].map(stem),
);

/** Whether a word only holds a request together ("could you kindly tell me the"), and names nothing that is asked. */
export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(stem(word));
}

export function isNegation(word: string): boolean {
  return NEGATIONS.has(stem(word));
}

const ANAPHORS = new Set([...pronounForms(THIRD_PERSON, "reflexive"), ...PLURAL_DEMONSTRATIVES]);

/** Whether a folded word is a pronoun that refers back to something, such as "it", "their" or "those". */
export function isAnaphor(word: string): boolean {
  return ANAPHORS.has(word);
}

export function isPleasantry(word: string): boolean {
  return PLEASANTRIES.includes(word);
}
