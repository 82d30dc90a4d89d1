// Completes a fragment by putting it in the place of some words of the last question.
//   "How heavy is Mars?", "And the largest moon?"  ->  "How heavy is the largest moon?"
import { leaf, nodesOf } from "@espalier/lf";
import type { Word } from "@espalier/protoparser";
import { ARTICLES, capitalised, PREPOSITIONS, ROLE_PREPOSITIONS } from "@espalier/text/word-classes";
import { distance } from "fastest-levenshtein";
import { type Pointer, pointersIn } from "../pronouns/pointers.ts";
import { applyEdits, type Edit } from "../pronouns/rewording.ts";
import { replaceNode } from "../splice.ts";
import type { Remembered, Setting } from "../understood.ts";
import type { Completion } from "./completion.ts";
import { has, isOnly, lower, type Phrasing, phrasingOf, type Term, type TermClass, textOf } from "./phrasing.ts";

/** The most terms that a fragment has, or replaces. */
export const MAX_TERMS = 4;

const PRIORS = {
  /** For each term whose class differs from the one that it replaces. */
  unlike: 0.35,
  /** For a place after another preposition: "Than Neptune?" belongs after a "than". */
  otherPreposition: 0.3,
  /** For a name that the question has only through a pronoun. */
  inherited: 0.5,
  /** For adding the fragment to the question, and replacing nothing. */
  added: 0.15,
};

const LETTERS: Readonly<Record<TermClass, string>> = {
  name: "N",
  number: "#",
  noun: "n",
  superlative: "s",
  comparison: "c",
  asking: "w",
  unknown: "?",
  other: "o",
};
const classesOf = (terms: readonly Term[]) => terms.map((term) => LETTERS[term.class]).join("");

const isDescription = (terms: readonly Term[]) => terms.length > 1 && has(terms, "noun");

/** How many symbols some terms can stand for. A superlative is an operator and a measure; a phrase may imply a relation. */
const symbolsIn = (terms: readonly Term[]) =>
  terms.length + terms.filter((term) => has([term], "superlative", "comparison")).length + Number(terms.length > 1);

/** An edit of the last question, and how many symbols may go with the words that it takes out. */
interface Placing extends Edit {
  readonly prior: number;
  readonly lost: number;
}

export function replacementsOf(fragment: Phrasing, last: Remembered, setting: Setting): Completion[] {
  const { terms } = fragment;
  const question = phrasingOf(last.parse, setting);
  const completed = (edit: Edit, prior: number, change?: Completion["change"]): Completion => {
    return { text: applyEdits(question.text, [edit]), pinned: last.inherited, prior, change, borrows: true };
  };
  // Of a question that was not understood, only a name can be put right.
  if (last.parse.form === null) {
    const suspects = isOnly(terms, "name") ? question.terms.filter((term) => has([term], "unknown", "name")) : [];
    return suspects.map((term) =>
      completed({ ...term, text: textOf(fragment, terms) }, term.class === "name" ? PRIORS.unlike : 1),
    );
  }
  if (isOnly(terms, "asking")) return reaskings(terms[0], question, last);

  const pointers = pointersIn(question.text, (word) => setting.usage().nounCalled(word) !== undefined).filter(
    ({ text }) => last.inherited.some(({ pointer }) => pointer === text),
  );
  const own = question.terms.filter(({ start, end }) => !pointers.some((it) => it.start <= start && end <= it.end));
  const preposition = prepositionBefore(terms[0].start, fragment);
  const gained = symbolsIn(terms);
  const completions = [
    ...runsOf(own).flatMap((run) => inPlaceOfTerms(run, fragment, question) ?? []),
    ...pointers.flatMap((pointer) => inPlaceOfPointer(pointer, fragment, preposition) ?? []),
  ].map((placing) => {
    const { prior, lost, ...edit } = withPreposition(placing, preposition, question);
    return completed(edit, prior, { lost, gained });
  });

  // A form that has a number already would get two bounds, one of them perhaps through a pronoun.
  if (preposition || (terms[0].class === "comparison" && !/\s-?\d/.test(last.parse.form))) {
    const { end } = question.words[question.words.length - 1];
    const text = ` ${textOf(fragment, [preposition ?? terms[0], ...terms])}`;
    completions.push(completed({ start: end, end, text }, PRIORS.added, { lost: 0, gained: gained + 2 }));
  }
  return isOnly(terms, "name") ? [...completions, ...renamings(terms[0].words[0], last, setting)] : completions;
}

function runsOf(terms: readonly Term[]): Term[][] {
  return terms.flatMap((_, from) =>
    terms.slice(from, from + MAX_TERMS).map((_, more) => terms.slice(from, from + more + 1)),
  );
}

const wordBefore = (offset: number, { words }: Phrasing) => words.findLast(({ end }) => end <= offset);

function prepositionBefore(offset: number, phrasing: Phrasing): Word | undefined {
  const word = wordBefore(offset, phrasing);
  if (word && ARTICLES.has(lower(word))) return prepositionBefore(word.start, phrasing);
  return PREPOSITIONS.has(lower(word)) ? word : undefined;
}

/** A name and a description can replace each other. Other terms must start or end like those that they replace. */
function inPlaceOfTerms(run: readonly Term[], fragment: Phrasing, question: Phrasing): Placing | undefined {
  const { terms } = fragment;
  const [old, fresh, text] = [classesOf(run), classesOf(terms), textOf(fragment, terms)];
  const [{ start }, { end }] = [run[0], run[run.length - 1]];
  const placing = { start, end, text, prior: PRIORS.unlike ** distance(old, fresh), lost: symbolsIn(run) };
  const before = wordBefore(start, question);
  const article = lower(before) === "the" ? before : undefined;
  if (isOnly(run, "name") && isDescription(terms)) return article ? placing : { ...placing, text: `the ${text}` };
  if (!isOnly(terms, "name")) return old[0] === fresh[0] || old.at(-1) === fresh.at(-1) ? placing : undefined;
  if (isOnly(run, "name")) return placing;
  return article && isDescription(run) ? { ...placing, start: article.start } : undefined;
}

function inPlaceOfPointer(pointer: Pointer, fragment: Phrasing, preposition?: Word): Placing | undefined {
  const { terms } = fragment;
  if (!isOnly(terms, "name") && !isDescription(terms)) return undefined;
  const { start, end, form, plural, possessive } = pointer;
  const phrase = `${isDescription(terms) ? "the " : ""}${textOf(fragment, terms)}`;
  const text = form === "place" ? `${lower(preposition) || "in"} ${phrase}` : possessive ? `${phrase}'s` : phrase;
  return { start, end, text, prior: plural ? PRIORS.unlike ** 2 : 1, lost: Infinity };
}

/** After "flights from Rome", the fragment "To Oslo?" replaces the preposition too. */
function withPreposition(placing: Placing, preposition: Word | undefined, question: Phrasing): Placing {
  const old = prepositionBefore(placing.start, question);
  if (!preposition || lower(old) === lower(preposition)) return placing;
  const isReplaced = old && ROLE_PREPOSITIONS.has(lower(preposition));
  const reworded = isReplaced && { start: old.start, text: `${lower(preposition)} ${placing.text}` };
  return { ...placing, ...reworded, prior: placing.prior * PRIORS.otherPreposition };
}

/** After "When was Rhea found?", "By whom?" may be "Who was Rhea found?" or, with the verb first, "Who found Rhea?". */
function reaskings(asking: Term, question: Phrasing, { inherited }: Remembered): Completion[] {
  const word = capitalised(lower(asking.words[0]).replace("whom", "who"));
  const rest = question.terms.filter((term) => term.class !== "asking");
  const from = question.words.findIndex(({ start }) => start >= question.terms[0]?.end);
  const verb = question.terms.at(-1);
  const texts = [
    ...(from < 0 ? [] : [textOf(question, question.words.slice(from))]),
    ...(verb?.class === "other" ? [`${textOf(question, [verb])} ${textOf(question, rest.slice(0, -1))}`] : []),
  ];
  const change = { lost: Infinity, gained: Infinity };
  return texts.map((text) => ({ text: `${word} ${text}?`, pinned: inherited, prior: 1, change, borrows: true }));
}

/** After "Which moons orbit Mars? Which of them is the largest?", "And Saturn?" changes what "them" are. */
function renamings({ text, names }: Word, { inherited, parse }: Remembered, setting: Setting): Completion[] {
  const { notation } = setting.parser;
  const common = { text: parse.utterance, prior: PRIORS.inherited, change: { lost: 1, gained: 1 } };
  return inherited.flatMap((referent, at) => {
    const constants = nodesOf(notation.analyse(referent.form))
      .slice(1)
      .filter(({ role }) => role === "constant");
    return [...new Set(constants.map(({ label }) => label))].flatMap((old) =>
      names.flatMap(({ constant, type }): Completion | [] => {
        const form = replaceNode(referent.form, ({ label }) => label === old, leaf(constant));
        if (setting.usage().fit(notation.analyse(form), constant, type) < 1) return [];
        const pinned = inherited.with(at, { ...referent, form });
        return { ...common, pinned, spliced: [{ text, constant }], borrows: true };
      }),
    );
  });
}
