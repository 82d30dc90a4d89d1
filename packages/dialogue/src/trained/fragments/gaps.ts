// Completes a fragment by adding what it leaves out: a pronoun for its subject, or the "than" of its comparison.
//   "How many?"  ->  "How many of them are there?"      "And the radius?"  ->  "What is its radius?"
import type { Word } from "@espalier/protoparser";
import { findFillers, fold, isDegreeWord, superlativeOf } from "@espalier/text";
import { AUXILIARIES, WH_DETERMINERS } from "@espalier/text/word-classes";
import type { Pointer } from "../pronouns/pointers.ts";
import type { Referent, StoredTurn, TurnContext } from "../understood.ts";
import type { Completion } from "./completion.ts";
import { has, isClause, lower, type Phrasing, phrasingOf, textOf } from "./phrasing.ts";

/** For asking about the last answer's attribute, where the fragment could also replace a word of the last question. */
const ATTRIBUTE_PRIOR = 0.4;

const isPicker = (word: Word) => WH_DETERMINERS.has(lower(word)) || lower(word) === "many";
const isOnes = (word?: Word) => ["one", "ones"].includes(lower(word));
const questionOf = (texts: readonly string[]) => `${texts.join(" ").replaceAll(/ (?=['’])/g, "")}?`;

const textsOf = (words: readonly Word[]) => words.map(({ text }) => text);

/** Words that pick from a set, with "of them" for the set. `refers` says that they have a pronoun already. */
function partitiveOf(words: readonly Word[], refers: boolean): string | undefined {
  const at = words.findIndex(isPicker);
  // "Which has the most?" does not say of what, either.
  if (at < 0 || isDegreeWord(lower(words.at(-1)))) return undefined;
  const picking = [...textsOf(words.slice(0, at + 1)), "of them"];
  const rest = words.slice(at + 1 + Number(isOnes(words[at + 1])));
  // Of several things, the one that "is closer" is "the closest".
  const copula = rest.findIndex((word, at) => AUXILIARIES.includes(lower(word)) && superlativeOf(lower(rest[at + 1])));
  if (copula >= 0 && !rest.some((word) => lower(word) === "than")) {
    const [verb, comparative, ...more] = textsOf(rest.slice(copula));
    return questionOf([...picking, verb, "the", superlativeOf(fold(comparative)) as string, ...more]);
  }
  if (findFillers(textsOf(rest)).every(Boolean)) return questionOf([...picking, "are there"]);
  return refers ? undefined : questionOf([...picking, ...textsOf(rest)]);
}

/** `pointers` are those that the fragment has, and `isMany` says whether the last answer had several rows. */
export function pronounGapsOf(fragment: Phrasing, pointers: readonly Pointer[], isMany: boolean): Completion[] {
  const { words, chunks } = fragment;
  const isPicking = isOnes(words.at(-1)) && chunks.length > 0;
  const partitive = isPicking
    ? `Which of them are ${textOf(fragment, chunks)}?`
    : partitiveOf(words, pointers.length > 0);
  const completions = partitive ? [{ text: partitive, prior: 1 }] : [];

  const [chunk, ...more] = chunks.filter((it) => it.class !== "asking");
  if (!chunk || more.length > 0 || chunk.end !== words.at(-1)?.end) return completions;
  // "What is the capital?" may ask for the last thing's, but "And cities?" asks the same of other things.
  const isAttribute = chunk.class === "other" || (chunk.class === "noun" && isClause(fragment));
  if (!isAttribute || !pointers.every(({ possessive }) => possessive)) return completions;
  const attribute = textOf(fragment, [chunk]);
  const text =
    lower(words.at(-1 - chunk.words.length)) === "how"
      ? `How ${attribute} ${isMany ? "are they" : "is it"}?`
      : `What is ${isMany ? "their" : "its"} ${attribute}?`;
  return [...completions, { text, prior: ATTRIBUTE_PRIOR }];
}

/** "Is it heavier?" takes its "than" from the last question. */
export function comparisonGapsOf(fragment: Phrasing, last: StoredTurn, context: TurnContext): Completion[] {
  if (!has(fragment.chunks.slice(-1), "comparison")) return [];
  const question = phrasingOf(last.parse, context);
  const than = question.words.findIndex((word) => lower(word) === "than");
  if (than < 0) return [];
  const text = questionOf([textOf(fragment, fragment.words), textOf(question, question.words.slice(than))]);
  return [{ text, pinned: last.inherited, prior: 1, borrows: true }];
}

/** "Which is bigger, Mars or Venus?" asks which of the two is the biggest. Only lambda calculus can say so. */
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
