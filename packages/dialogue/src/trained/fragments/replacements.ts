// Completes a fragment by substituting it for some words of the last question.
//   "How heavy is Mars?", "And the largest moon?"  ->  "How heavy is the largest moon?"
import { leaf, nodesOf } from "@espalier/lf";
import type { Word } from "@espalier/protoparser";
import { ARTICLES, AUXILIARIES, capitalised, PREPOSITIONS, ROLE_PREPOSITIONS } from "@espalier/text/word-classes";
import { distance } from "fastest-levenshtein";
import { type Pointer, pointersIn } from "../pronouns/pointers.ts";
import { applyEdits, type Edit } from "../pronouns/rewording.ts";
import { replaceNode } from "../splice.ts";
import type { StoredTurn, TurnContext } from "../understood.ts";
import type { Completion } from "./completion.ts";
import { type Chunk, type ChunkClass, has, isOnly, lower, type Phrasing, phrasingOf, textOf } from "./phrasing.ts";

/** The most chunks that a fragment has, or replaces. */
export const MAX_CHUNKS = 4;

const PRIORS = {
  /** Applies once for each chunk whose class differs from that of the chunk it replaces. */
  unlike: 0.35,
  /** Applies if the replaced words follow a different preposition: "Than Neptune?" belongs after a "than". */
  otherPreposition: 0.3,
  /** Applies if the replaced name is in the last question only through a pronoun's antecedent. */
  inherited: 0.5,
  /** Applies if the fragment is appended to the question and replaces nothing. */
  added: 0.15,
};

const LETTERS: Readonly<Record<ChunkClass, string>> = {
  name: "N",
  number: "#",
  noun: "n",
  superlative: "s",
  comparison: "c",
  asking: "w",
  unknown: "?",
  other: "o",
};
const classesOf = (chunks: readonly Chunk[]) => chunks.map((chunk) => LETTERS[chunk.class]).join("");

const isDescription = (chunks: readonly Chunk[]) => chunks.length > 1 && has(chunks, "noun");

/**
 * The most form symbols that some chunks can stand for. A superlative or comparison counts twice (an operator and a
 * measure), and a phrase of several chunks may imply one more relation.
 */
const symbolsIn = (chunks: readonly Chunk[]) =>
  chunks.length +
  chunks.filter((chunk) => has([chunk], "superlative", "comparison")).length +
  Number(chunks.length > 1);

/** An edit of the last question. `lost` is how many symbols the form may lose with the replaced words. */
interface Placing extends Edit {
  readonly prior: number;
  readonly lost: number;
}

export function replacementsOf(fragment: Phrasing, last: StoredTurn, context: TurnContext): Completion[] {
  const { chunks } = fragment;
  const question = phrasingOf(last.parse, context);
  const completed = (edit: Edit, prior: number, change?: Completion["change"]): Completion => {
    return { text: applyEdits(question.text, [edit]), pinned: last.inherited, prior, change, borrows: true };
  };
  // If the last question did not parse, the only completion is to correct one of its names or unknown words.
  if (last.parse.form === null) {
    const suspects = isOnly(chunks, "name") ? question.chunks.filter((chunk) => has([chunk], "unknown", "name")) : [];
    return suspects.map((chunk) =>
      completed({ ...chunk, text: textOf(fragment, chunks) }, chunk.class === "name" ? PRIORS.unlike : 1),
    );
  }
  if (isOnly(chunks, "asking")) return reaskings(chunks[0], question, last);

  const pointers = pointersIn(question.text, (word) => context.usage().nounCalled(word) !== undefined).filter(
    ({ text }) => last.inherited.some(({ pointer }) => pointer === text),
  );
  const own = question.chunks.filter(({ start, end }) => !pointers.some((it) => it.start <= start && end <= it.end));
  const preposition = prepositionBefore(chunks[0].start, fragment);
  const gained = symbolsIn(chunks);
  const completions = [
    ...runsOf(own).flatMap((run) => inPlaceOfChunks(run, fragment, question) ?? []),
    ...pointers.flatMap((pointer) => inPlaceOfPointer(pointer, fragment, preposition) ?? []),
  ].map((placing) => {
    const { prior, lost, ...edit } = withPreposition(placing, preposition, question);
    return completed(edit, prior, { lost, gained });
  });

  // Do not append a comparison to a form that already has a number, even through a pronoun: it would get two bounds.
  const hasNumber = nodesOf(last.parse.form).some(({ label }) => /^-?\d/.test(label));
  if (preposition || (chunks[0].class === "comparison" && !hasNumber)) {
    const { end } = question.words[question.words.length - 1];
    const text = ` ${textOf(fragment, [preposition ?? chunks[0], ...chunks])}`;
    completions.push(completed({ start: end, end, text }, PRIORS.added, { lost: 0, gained: gained + 2 }));
  }
  return isOnly(chunks, "name") ? [...completions, ...renamings(chunks[0].words[0], last, context)] : completions;
}

function runsOf(chunks: readonly Chunk[]): Chunk[][] {
  return chunks.flatMap((_, from) =>
    chunks.slice(from, from + MAX_CHUNKS).map((_, more) => chunks.slice(from, from + more + 1)),
  );
}

const wordBefore = (offset: number, { words }: Phrasing) => words.findLast(({ end }) => end <= offset);

function prepositionBefore(offset: number, phrasing: Phrasing): Word | undefined {
  const word = wordBefore(offset, phrasing);
  if (word && ARTICLES.has(lower(word))) return prepositionBefore(word.start, phrasing);
  return PREPOSITIONS.has(lower(word)) ? word : undefined;
}

/**
 * The edit that substitutes the fragment for a run of the question's chunks, if they are compatible. A name and a
 * description can replace each other. Otherwise the two must start or end with chunks of the same class.
 */
function inPlaceOfChunks(run: readonly Chunk[], fragment: Phrasing, question: Phrasing): Placing | undefined {
  const { chunks } = fragment;
  const [old, fresh, text] = [classesOf(run), classesOf(chunks), textOf(fragment, chunks)];
  const [{ start }, { end }] = [run[0], run[run.length - 1]];
  const placing = { start, end, text, prior: PRIORS.unlike ** distance(old, fresh), lost: symbolsIn(run) };
  const before = wordBefore(start, question);
  const article = lower(before) === "the" ? before : undefined;
  if (isOnly(run, "name") && isDescription(chunks)) return article ? placing : { ...placing, text: `the ${text}` };
  if (!isOnly(chunks, "name")) return old[0] === fresh[0] || old.at(-1) === fresh.at(-1) ? placing : undefined;
  if (isOnly(run, "name")) return placing;
  return article && isDescription(run) ? { ...placing, start: article.start } : undefined;
}

function inPlaceOfPointer(pointer: Pointer, fragment: Phrasing, preposition?: Word): Placing | undefined {
  const { chunks } = fragment;
  if (!isOnly(chunks, "name") && !isDescription(chunks)) return undefined;
  const { start, end, form, plural, possessive } = pointer;
  const phrase = `${isDescription(chunks) ? "the " : ""}${textOf(fragment, chunks)}`;
  const text = form === "place" ? `${lower(preposition) || "in"} ${phrase}` : possessive ? `${phrase}'s` : phrase;
  return { start, end, text, prior: plural ? PRIORS.unlike ** 2 : 1, lost: Infinity };
}

/** Adjusts an edit for the fragment's preposition: after "flights from Rome", "To Oslo?" replaces "from" too. */
function withPreposition(placing: Placing, preposition: Word | undefined, question: Phrasing): Placing {
  const old = prepositionBefore(placing.start, question);
  if (!preposition || lower(old) === lower(preposition)) return placing;
  const isReplaced = old && ROLE_PREPOSITIONS.has(lower(preposition));
  const reworded = isReplaced && { start: old.start, text: `${lower(preposition)} ${placing.text}` };
  return { ...placing, ...reworded, prior: placing.prior * PRIORS.otherPreposition };
}

/**
 * Asks the last question again with another question word, changing between active and passive where needed: after "Who
 * found Rhea?", "When?" becomes "When was Rhea found?".
 */
function reaskings(asking: Chunk, question: Phrasing, { inherited }: StoredTurn): Completion[] {
  const word = capitalised(lower(asking.words[0]).replace("whom", "who"));
  // The first chunk is what the last question asked for: "when", or the "year" of "in what year".
  const [asked, ...rest] = question.chunks;
  const words = question.words.filter(({ start }) => start >= asked?.end);
  const verb = rest.find((chunk) => chunk.class === "other");
  const others = words.filter((it) => !verb?.words.includes(it) && !AUXILIARIES.includes(lower(it)));
  const subject = textOf(question, others);
  const isActive = verb !== undefined && verb.start === words[0].start;
  const texts = words.length > 0 ? [textOf(question, words)] : [];
  if (isActive && word !== "Who") texts[0] = `was ${subject} ${textOf(question, [verb])}`;
  if (verb && verb === rest.at(-1) && word === "Who") texts.push(`${textOf(question, [verb])} ${subject}`);
  const change = { lost: Infinity, gained: Infinity };
  return texts.map((text) => ({ text: `${word} ${text}?`, pinned: inherited, prior: 1, change, borrows: true }));
}

/**
 * Completions that replace a name inside a pronoun's antecedent. After "Which moons orbit Mars? Which of them is the
 * largest?", "And Saturn?" makes "them" the moons of Saturn.
 */
function renamings({ text, names }: Word, { inherited, parse }: StoredTurn, context: TurnContext): Completion[] {
  const { notation } = context.parser;
  const common = { text: parse.utterance, prior: PRIORS.inherited, change: { lost: 1, gained: 1 } };
  return inherited.flatMap((referent, at) => {
    const constants = nodesOf(notation.analyse(referent.form))
      .slice(1)
      .filter(({ role }) => role === "constant");
    return [...new Set(constants.map(({ label }) => label))].flatMap((old) =>
      names.flatMap(({ constant, type }): Completion | [] => {
        const form = replaceNode(referent.form, ({ label }) => label === old, leaf(constant));
        if (context.usage().fit(notation.analyse(form), constant, type) < 1) return [];
        const pinned = inherited.with(at, { ...referent, form });
        return { ...common, pinned, spliced: [{ text, constant }], borrows: true };
      }),
    );
  });
}
