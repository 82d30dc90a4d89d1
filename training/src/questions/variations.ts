// Makes a training input from an example, varied by chance: after another question, beside a lesson, or with a column gone.
import { nearestLesson } from "@espalier/dialogue";
import {
  type Earlier,
  type EncodedPredicate,
  inputOf,
  type LinkedQuestion,
  NAME_LINK,
  node,
  type Part,
  partsOf,
  predicatesIn,
  rowFor,
  type Sketch,
  shortlist,
  targetsOf,
} from "@espalier/protoparser/pretrained";
import type { Random } from "@espalier/tensor";
import { isAllShown, sketchOf } from "./alignment.ts";
import type { Traced } from "./network.ts";
import { traceOf } from "./oracle.ts";
import type { Example, PreparedSet } from "./prepare.ts";

const CHANCES = {
  /** At a prompt every question follows another, though it may have nothing to do with it. */
  changedSubject: 0.22,
  lostContext: 0.08,
  lesson: 0.2,
  /** Predicate-dropout: a predicate that a lesson shows loses its name, so the lesson is all there is to go by. */
  hiddenName: 0.25,
  droppedColumn: 0.06,
  lowerCase: 0.3,
  droppedWord: 0.1,
};

const UNANSWERABLE = node("unanswerable");

export interface Varying {
  readonly random: Random;
  readonly isCommon: (word: string) => boolean;
  readonly predicateDropout: boolean;
}

const asEarlier = (example: Example | undefined): Earlier | undefined =>
  example?.form && { question: example.question, form: example.form };

/** The likest of a few others. Those that were written beside it are often its variants. */
function lessonFor({ examples }: PreparedSet, at: number, { random, isCommon }: Varying): Earlier | undefined {
  const own = examples[at];
  const near = own.isJargon || random.next() < 0.5 ? [at - 2, at - 1, at + 1, at + 2] : [];
  const places = [
    ...Array.from({ length: own.isJargon ? 0 : 1 + random.int(30) }, () => random.int(examples.length)),
    ...near,
  ];
  const others = places
    .map((place) => examples[place])
    .filter((other) => other && other !== own && other.after === undefined && (!own.isJargon || other.isJargon));
  return nearestLesson(
    own.question,
    others.flatMap((other) => asEarlier(other) ?? []),
    isCommon,
  );
}

const isLinked = (question: LinkedQuestion, predicate: number, least: number) =>
  rowFor(question, question.names, predicate).some((level) => level >= least);

function unnamed(question: LinkedQuestion, predicate: number): LinkedQuestion {
  const copy = { ...question, names: question.names.slice(), coverage: question.coverage.slice() };
  rowFor(copy, copy.names, predicate).fill(0);
  copy.coverage[predicate] = 0;
  return copy;
}

/** A column or a table that the question names, with all that could stand in for it. Without them it cannot be answered. */
function droppable(
  question: LinkedQuestion,
  used: readonly number[],
  predicates: readonly EncodedPredicate[],
  random: Random,
): number[] {
  const named = used.filter((at) => {
    const { isKey, isName, refers } = predicates[at];
    return !isKey && !isName && refers === undefined && isLinked(question, at, NAME_LINK.word);
  });
  if (named.length === 0) return [];
  const chosen = random.pick(named);
  const words = [...rowFor(question, question.names, chosen).entries()].flatMap(([word, level]) =>
    level >= NAME_LINK.word ? word : [],
  );
  const isAlike = (at: number) =>
    words.some((word) => rowFor(question, question.names, at)[word] >= NAME_LINK.spelling);
  return predicates.flatMap(({ type, table, refers }, at) =>
    table === chosen || refers === chosen || (type !== "row" && isAlike(at)) ? at : [],
  );
}

/** Whether a follow-up would mean too little without the last query. */
function needsLast({ aligned, question }: Example, sketch: Sketch, parts: readonly Part[], set: PreparedSet): boolean {
  const keepsUnsaid = targetsOf(sketch).some(
    ({ kind, at }) =>
      kind === "part" &&
      isAllShown(parts[at]) &&
      !predicatesIn(parts[at], set.predicates).some((shown) => isLinked(question, shown, NAME_LINK.near)),
  );
  return Boolean(aligned && (keepsUnsaid || !sketchOf(aligned, []) || JSON.stringify(sketch).includes('"previous"')));
}

/** Undefined if the example cannot be derived this way. */
export function varied(set: PreparedSet, at: number, varying: Varying): Traced | undefined {
  const { random } = varying;
  const happens = (chance: keyof typeof CHANCES) => random.next() < CHANCES[chance];
  const example = set.examples[at];
  let question: LinkedQuestion = example.question;
  let { predicates } = set;
  const isFirst = example.after === undefined;
  let last = asEarlier(
    isFirst ? (happens("changedSubject") ? random.pick(set.examples) : undefined) : set.examples[example.after ?? -1],
  );
  if (last?.question === question) last = undefined;
  let lesson = (example.isJargon ? random.next() < 0.75 : happens("lesson")) ? lessonFor(set, at, varying) : undefined;
  const used = example.form ? predicatesIn({ form: example.form }, predicates) : [];

  if (lesson && varying.predicateDropout && happens("hiddenName")) {
    const shared = predicatesIn(lesson, predicates).filter((predicate) => used.includes(predicate));
    const hidden = shared.length > 0 ? random.pick(shared) : -1;
    predicates = predicates.map((own, place) =>
      place === hidden ? { ...own, prototype: random.pick(set.predicates).prototype } : own,
    );
    if (hidden >= 0)
      [question, lesson] = [unnamed(question, hidden), { ...lesson, question: unnamed(lesson.question, hidden) }];
  }
  let parts = [...partsOf(last, false), ...partsOf(lesson, true)];
  let sketch = example.aligned && (lesson || !example.isJargon) ? sketchOf(example.aligned, parts) : UNANSWERABLE;
  if (!sketch) return undefined;

  if (!isFirst && happens("lostContext") && needsLast(example, sketch, parts, set))
    [parts, sketch] = [[], UNANSWERABLE];
  const dropped =
    isFirst && parts.length === 0 && happens("droppedColumn") ? droppable(question, used, predicates, random) : [];
  if (dropped.length > 0) sketch = UNANSWERABLE;
  if (happens("lowerCase"))
    question = { ...question, tokens: question.tokens.map((token) => ({ ...token, text: token.text.toLowerCase() })) };

  const pointed = targetsOf(sketch).flatMap(({ kind, at: place }) => (kind === "predicate" ? place : []));
  const needed = [...pointed, ...parts.flatMap((part) => predicatesIn(part, predicates))];
  // Fewer columns are quicker to train on, but it must also have met as many as it will be given.
  const size = random.next() < 0.15 ? 56 : 16 + random.int(20);
  const shown = shortlist(question, predicates, needed, size).filter((predicate) => !dropped.includes(predicate));
  const input = inputOf({ question, predicates, shown, parts });
  const tokens = input.tokens.map((token) =>
    token.target.kind === "word" && happens("droppedWord") ? { ...token, features: token.features.slice(1) } : token,
  );
  const trace = traceOf(sketch, tokens);
  return trace && { ...input, tokens, ...trace };
}
