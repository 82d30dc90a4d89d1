// What is known of a candidate, as numbers. A fitted model weighs them, to rank the beam and to give the confidence.
import { nodesOf, type Tree, treeKey } from "@espalier/lf";
import {
  type Hypothesis,
  NAME_LINK,
  type Part,
  predicatesIn,
  rowFor,
  targetsOf,
} from "@espalier/protoparser/pretrained";
import { dot } from "@espalier/tensor";
import { isDateWord, isFunctionWord, isPunctuation, readNumber } from "@espalier/text";
import type { Grounding, GroundingContext } from "./grounding.ts";

export interface Facts {
  readonly hypothesis: Hypothesis;
  readonly grounding: Grounding;
  /** The chance of all the sketches that mean this query; of the likeliest other query; and that none answers. */
  readonly chances: { readonly own: number; readonly rival: number; readonly none: number };
  /** How many tables its SQL reads. */
  readonly tables: number;
}

export interface Evidence {
  readonly signals: Readonly<Record<string, number>>;
  /** The question's words that the query does not account for, and that the parser does not know as plain English. */
  readonly unused: readonly string[];
  /** The places of all the words that it does not account for. */
  readonly unread?: readonly number[];
}

const logOf = (chance: number) => Math.log(chance + 1e-4);
const most = (values: Iterable<number>) => Math.max(0, ...values);

/** The share of a lesson's treelets, each a node with its children's labels, that a form also has. */
function sharedTreelets(form: Tree, lesson: Tree): number {
  const treeletsOf = (tree: Tree) =>
    nodesOf(tree).flatMap(({ label, children }) =>
      children.map((child) => treeKey({ label, children: [{ label: child.label, children: [] }] })),
    );
  const [ours, theirs] = [new Set(treeletsOf(form)), treeletsOf(lesson)];
  return theirs.filter((treelet) => ours.has(treelet)).length / Math.max(1, theirs.length, ours.size);
}

/** `isCommon` says whether training saw a word often, and so knows what it does to a query. */
export function evidenceFor(
  { hypothesis, grounding, chances, tables }: Facts,
  context: GroundingContext,
  isCommon: (word: string) => boolean,
): Evidence {
  const { lexicon, utterance, parts } = context;
  const { words, tokens, names, values, named } = utterance;
  const { predicates } = lexicon;
  const targets = targetsOf(hypothesis.sketch);
  const pointed = targets.flatMap(({ kind, at }) => (kind === "predicate" ? at : []));
  const kept: Part[] = targets.flatMap(({ kind, at }) => (kind === "part" ? parts[at] : []));
  const used = predicatesIn(grounding, predicates).flatMap((at) => [at, predicates[at].table]);
  const lesson = parts.find(({ isLesson }) => isLesson)?.source;
  const texts = words.map(({ text }) => text);

  const linkAt = (word: number) => {
    if (grounding.read.has(word)) return NAME_LINK.whole;
    if (kept.some(({ source }) => source.question.words.some(({ stem }) => stem === words[word].stem)))
      return NAME_LINK.word;
    return most(
      used.map((at) => Math.max(rowFor(utterance, names, at)[word], 2 * rowFor(utterance, values, at)[word])),
    );
  };
  const links = words.map((_, word) => linkAt(word));
  const loose = words.flatMap(({ text }, at) =>
    links[at] >= NAME_LINK.spelling || isPunctuation(text) || isFunctionWord(text) ? [] : at,
  );
  const rare = loose.filter((at) => !isCommon(texts[at]));
  const weight = (at: number) => 1 - links[at] / NAME_LINK.spelling;
  const covers = ({ start, end }: { start: number; end: number }) =>
    loose.some((at) => tokens[at].start < end && tokens[at].end > start);
  const ownLinks = pointed.map((at) =>
    Math.max(most(rowFor(utterance, names, at)), 2 * most(rowFor(utterance, values, at))),
  );
  const hasYear = nodesOf(grounding.form).some(({ label }) => /^"\d{4}-/.test(label));

  const signals = {
    logProbability: Math.max(hypothesis.logProbability, -15),
    weakest: hypothesis.weakest,
    own: logOf(chances.own),
    chance: chances.own,
    rival: chances.rival,
    none: logOf(chances.none),
    size: Math.log(nodesOf(grounding.form).length),
    words: Math.log(words.length),
    tables: Math.min(tables, 6),
    valueScore: Math.min(1, ...grounding.values.map(({ score }) => score)),
    typedValue: Number(grounding.values.some(({ how }) => how === "typed")),
    meantValue: Number(grounding.values.some(({ how }) => how === "meaning")),
    scaled: Number(/"name":"[*/](?!1")\d/.test(JSON.stringify(hypothesis.sketch))),
    unusedValue: most(named.filter(covers).map(({ score }) => score)),
    unusedNumber: Number(loose.some((at) => readNumber(texts, at) && !(hasYear && isDateWord(texts[at])))),
    unusedDate: Number(!hasYear && loose.some((at) => isDateWord(texts[at]))),
    unusedName:
      most(predicates.flatMap((_, at) => loose.map((word) => names[at * words.length + word]))) / NAME_LINK.whole,
    looseWords: Math.log1p(loose.reduce((sum, at) => sum + weight(at), 0)),
    rareWords: Math.log1p(rare.reduce((sum, at) => sum + weight(at), 0)),
    rarest: most(rare.map(weight)),
    weakestLink: Math.min(NAME_LINK.whole, ...ownLinks) / NAME_LINK.whole,
    unlinked: ownLinks.filter((level) => level < NAME_LINK.near).length,
    follows: Number(parts.some(({ isLesson }) => !isLesson)),
    kept: Math.min(kept.length, 3),
    lessonLike: lesson ? dot(lesson.question.mean, utterance.mean) : 0,
    lessonShared: lesson ? sharedTreelets(grounding.form, lesson.form) * dot(lesson.question.mean, utterance.mean) : 0,
  };
  return {
    signals,
    unread: loose,
    unused: rare.filter((at) => links[at] < NAME_LINK.near).map((at) => tokens[at].text),
  };
}
