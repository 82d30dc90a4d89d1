// Completes a fragment by adding what it leaves out: a pronoun for its subject, or the "than" of its comparison.
//   "How many?"  ->  "How many of them are there?"      "And the radius?"  ->  "What is its radius?"
import type { Word } from "@espalier/protoparser";
import { findFillers, fold, isDegreeWord, isFunctionWord, superlativeOf } from "@espalier/text";
import { ARTICLES, AUXILIARIES, isPastForm, WH_DETERMINERS } from "@espalier/text/word-classes";
import { isPlural } from "../parsed-sentence.ts";
import type { Pointer } from "../pronouns/pointers.ts";
import type { Referent, StoredTurn, TurnContext } from "../understood.ts";
import type { Completion } from "./completion.ts";
import { type Chunk, has, isClause, lower, type Phrasing, phrasingOf, textOf } from "./phrasing.ts";

/** The prior that a fragment such as "And the radius?" asks for an attribute of the last answer. */
const ATTRIBUTE_PRIOR = 0.4;

const isOnes = (word?: Word) => ["one", "ones"].includes(lower(word));
const textsOf = (words: readonly Word[]) => words.map(({ text }) => text);
const questionOf = (texts: readonly string[]) => `${texts.join(" ").replaceAll(/ (?=['’])/g, "")}?`;

/** The position of a "which", "what" or "many" that has no noun after it, or -1. */
const barePickerIn = (words: readonly Word[]) =>
  words.findIndex((word, at) => {
    const next = lower(words[at + 1]);
    return (
      (WH_DETERMINERS.has(lower(word)) || lower(word) === "many") && (!next || isFunctionWord(next) || isPastForm(next))
    );
  });

/** Whether a question picks from an unstated set: "Which have rings?" does, "Which is the biggest city?" does not. */
export function picksFromUnsaid({ words }: Phrasing): boolean {
  const at = barePickerIn(words);
  if (at < 0 || isOnes(words[at + 1])) return at >= 0;
  return lower(words[at]) !== "what" && lower(words[at + 1]) !== "of" && !ARTICLES.has(lower(words[at + 2]));
}

/** The attribute that a fragment asks for without saying whose it is, as in "How big?" or "What is the capital?". */
export function bareAttributeIn(fragment: Phrasing): Chunk | undefined {
  const { words, chunks } = fragment;
  const [chunk, ...more] = chunks.filter((it) => it.class !== "asking");
  if (!chunk || more.length > 0 || chunk.end !== words.at(-1)?.end) return undefined;
  // A noun is not always an attribute: "And cities?" repeats the last question for cities, and "List the cities" is
  // complete.
  if (!isClause(fragment)) return chunk.class === "other" ? chunk : undefined;
  const before = lower(words.at(-1 - chunk.words.length));
  const isSingular = before === "the" && !isPlural(lower(words.at(-1)));
  return has([chunk], "noun", "other") && (isSingular || before === "how") ? chunk : undefined;
}

/**
 * Adds "of them" to a question that picks from an unstated set: "How many?" becomes "How many of them are there?".
 * `refers` says that the words already include a pronoun.
 */
function partitiveOf(words: readonly Word[], refers: boolean): string | undefined {
  const at = barePickerIn(words);
  // "Which has the most?" also leaves out what is counted, so adding "of them" would not complete it.
  if (at < 0 || isDegreeWord(lower(words.at(-1)))) return undefined;
  const picking = [...textsOf(words.slice(0, at + 1)), "of them"];
  const rest = words.slice(at + 1 + Number(isOnes(words[at + 1])));
  // Turn a comparative into a superlative: "Which is closer?" becomes "Which of them is the closest?".
  const isComparative = (word?: Word) => word?.names.length === 0 && superlativeOf(lower(word));
  const copula = rest.findIndex((word, at) => AUXILIARIES.includes(lower(word)) && isComparative(rest[at + 1]));
  if (copula >= 0 && !rest.some((word) => lower(word) === "than")) {
    const [verb, comparative, ...more] = textsOf(rest.slice(copula));
    return questionOf([...picking, verb, "the", superlativeOf(fold(comparative)) as string, ...more]);
  }
  if (findFillers(textsOf(rest)).every(Boolean))
    return lower(words[at]) === "many" ? questionOf([...picking, "are there"]) : "List them.";
  return refers ? undefined : questionOf([...picking, ...textsOf(rest)]);
}

/**
 * Completions that add a pronoun for the fragment's missing subject. `pointers` are the fragment's own referring
 * expressions, and `isMany` says whether the last answer had several rows.
 */
export function pronounGapsOf(fragment: Phrasing, pointers: readonly Pointer[], isMany: boolean): Completion[] {
  const { words, chunks } = fragment;
  const partitive =
    isOnes(words.at(-1)) && chunks.length > 0
      ? `Which of them are ${textOf(fragment, chunks)}?`
      : partitiveOf(words, pointers.length > 0);
  const completions = partitive ? [{ text: partitive, prior: 1 }] : [];

  const chunk = bareAttributeIn(fragment);
  if (!chunk || !pointers.every(({ possessive }) => possessive)) return completions;
  const attribute = textOf(fragment, [chunk]);
  const text =
    lower(words.at(-1 - chunk.words.length)) === "how"
      ? `How ${attribute} ${isMany ? "are they" : "is it"}?`
      : `What is ${isMany ? "their" : "its"} ${attribute}?`;
  return [...completions, { text, prior: ATTRIBUTE_PRIOR }];
}

/** Completes a comparison such as "Is it heavier?" with the "than" phrase of the last question. */
export function comparisonGapsOf(fragment: Phrasing, last: StoredTurn, context: TurnContext): Completion[] {
  if (!has(fragment.chunks.slice(-1), "comparison")) return [];
  const question = phrasingOf(last.parse, context);
  const than = question.words.findIndex((word) => lower(word) === "than");
  if (than < 0) return [];
  const text = questionOf([textOf(fragment, fragment.words), textOf(question, question.words.slice(than))]);
  return [{ text, pinned: last.inherited, prior: 1, borrows: true }];
}

/**
 * Completes a choice among listed names: "Which is bigger, Mars or Venus?" becomes "Which of them is the biggest?".
 * Only lambda-calculus forms can express the set of names.
 */
export function choicesOf(fragment: Phrasing, { parser: { notation } }: TurnContext): Completion[] {
  const { words, chunks } = fragment;
  const named = chunks.flatMap((chunk) => (chunk.class === "name" ? chunk.words : []));
  const start = words.indexOf(named[0]);
  const isListed =
    named.length > 1 && named.at(-1) === words.at(-1) && words.slice(start).some((word) => lower(word) === "or");
  const question =
    isListed && partitiveOf(words.slice(0, lower(words[start - 1]) === "the" ? start - 1 : start), false);
  if (!question || named.some(({ names }) => names.length === 0) || notation.spec.name !== "lambda") return [];

  const ofType = (type: string) => named.flatMap(({ names }) => names.filter((name) => name.type === type));
  const alike = named[0].names.map(({ type }) => ofType(type)).filter((names) => names.length === named.length);
  return (alike.length > 0 ? alike : [named.map(({ names }) => names[0])]).map((names) => {
    const cases = names.map(({ constant }) => `(= $0 ${constant})`);
    const form = notation.read(`(lambda $0 e (or ${cases.join(" ")}))`);
    const text = textOf(fragment, named);
    const them: Referent = { role: "topic", form, type: names[0].type, text, words: [], pointer: "them" };
    const spliced = names.map(({ constant }, at) => ({ text: named[at].text, constant }));
    return { text: question, pinned: [them], spliced, prior: 1 };
  });
}
