// Computes numeric features of a candidate query. A fitted model weighs them to rank the beam and give the confidence.
import { literalType, nodesOf, type Tree, treeKey } from "@espalier/lf";
import {
  type Earlier,
  FACTORS,
  type Hypothesis,
  NAME_LINK,
  type Part,
  predicatesIn,
  rowFor,
  type Sketch,
  targetsOf,
} from "@espalier/protoparser/pretrained";
import { dot } from "@espalier/tensor";
import { isDateWord, isFunctionWord, isPunctuation, readNumber } from "@espalier/text";
import { isAggregate } from "./forms.ts";
import type { Grounding, GroundingContext } from "./grounding.ts";

/** One distinct query of the beam. Several sketches may compile to the same SQL. */
export interface BeamQuery {
  /** The likeliest of the sketches that compile to this query. */
  readonly hypothesis: Hypothesis;
  readonly grounding: Grounding;
  /** The total probability of the sketches that compile to this query. */
  readonly own: number;
  /** How many tables its SQL reads. */
  readonly tables: number;
}

export interface Beam {
  readonly queries: readonly BeamQuery[];
  /** The parser's probability that the question is unanswerable. */
  readonly none: number;
}

export interface Evidence {
  readonly signals: Readonly<Record<string, number>>;
  /** The question's words that the query does not account for, and that the parser does not know as plain English. */
  readonly unused: readonly string[];
  /** The positions of all the content words that the query does not account for. */
  readonly unread?: readonly number[];
  readonly chance?: Earlier["chance"];
}

const productionsIn = (sketch: Sketch): string[] =>
  sketch.kind === "node" ? [sketch.name, ...sketch.children.flatMap(productionsIn)] : [];

const logOf = (chance: number) => Math.log(chance + 1e-4);
const most = (values: Iterable<number>) => Math.max(0, ...values);

/** From 0 to 1, the overlap between two forms, measured in treelets of one parent and one child. */
function sharedTreelets(form: Tree, other: Tree): number {
  const treeletsOf = (tree: Tree) =>
    nodesOf(tree).flatMap(({ label, children }) =>
      children.map((child) => treeKey({ label, children: [{ label: child.label, children: [] }] })),
    );
  const [ours, theirs] = [new Set(treeletsOf(form)), treeletsOf(other)];
  return theirs.filter((treelet) => ours.has(treelet)).length / Math.max(1, theirs.length, ours.size);
}

/** Whether two queries have the same clauses, and the first shows every column that the second does. */
function serves(form: Tree, other: Tree): boolean {
  const [ours, theirs] = [form, other].map(({ children: [show, ...clauses] }) => ({
    shown: show.children.map((value) => treeKey({ ...value, label: value.label.replace(/\.\*$/, "") })),
    clauses: clauses.flatMap((clause) => (clause.label === "()" ? [] : treeKey(clause))).join(),
  }));
  return ours.clauses === theirs.clauses && theirs.shown.every((key) => ours.shown.includes(key));
}

/** Signals of how far the beam's other queries agree with this one. */
function agreement(query: BeamQuery, { queries, none }: Beam) {
  const { form } = query.grounding;
  const weighed = (weightOf: (other: Tree) => number) =>
    queries.reduce((sum, { own, grounding }) => sum + own * weightOf(grounding.form), 0);
  return {
    own: logOf(query.own),
    chance: query.own,
    rival: most(queries.map((other) => (other === query ? 0 : other.own))),
    none: logOf(none),
    serves: weighed((other) => Number(serves(form, other))),
    consensus: weighed((other) => sharedTreelets(form, other)),
  };
}

/** Query constructions whose counts are features, because the parser gets some right less often than others. */
const CONSTRUCTIONS = {
  allColumns: /\.\*$/,
  setOperations: /^(?:union|intersect|except)$/,
  queries: /^query$/,
  aggregates: { test: isAggregate },
  arithmetic: /^(?:[-+*/]|share|change|growth|per)$/,
  roles: /^(?:via|back)$/,
  negations: /^(?:not|!=|missing)$/,
  groups: /^(?:by|having)$/,
};

function constructionsIn(form: Tree, { lexicon }: GroundingContext) {
  const nodes = nodesOf(form);
  const isMisfit = ({ label, children: [subject, operand] }: Tree) =>
    /^[=!<>]+$/.test(label) && literalType(operand.label) === "number" && lexicon.predicateOf(subject)?.type === "text";
  const counts = Object.entries(CONSTRUCTIONS).map(([name, labels]) => [
    name,
    Math.min(3, nodes.filter(({ label }) => labels.test(label)).length),
  ]);
  return { ...Object.fromEntries(counts), size: Math.log(nodes.length), numberAsText: Number(nodes.some(isMisfit)) };
}

/** Computes a candidate's features. `isCommon` says whether the parser saw a word often in training. */
export function evidenceFor(
  query: BeamQuery,
  beam: Beam,
  context: GroundingContext,
  isCommon: (word: string) => boolean,
): Evidence {
  const { hypothesis, grounding, tables } = query;
  const { lexicon, utterance, parts } = context;
  const { words, tokens, names, values, named } = utterance;
  const { predicates } = lexicon;
  const targets = targetsOf(hypothesis.sketch);
  const pointed = targets.flatMap(({ kind, at }) => (kind === "predicate" ? at : []));
  const kept: Part[] = targets.flatMap(({ kind, at }) => (kind === "part" ? parts[at] : []));
  const used = predicatesIn(grounding, predicates).flatMap((at) => [at, predicates[at].table]);
  const [lesson, last] = [true, false].map((kind) => parts.find(({ isLesson }) => isLesson === kind)?.source);
  const productions = productionsIn(hypothesis.sketch);
  // A follow-up that keeps parts of the last query can be right only if that query was.
  const buildsOnLast = kept.some(({ isLesson }) => !isLesson) || productions.includes("previous");
  const inherited = (buildsOnLast ? last?.chance : undefined) ?? 1;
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
  const lostConditions = parts.filter(
    (part) =>
      !part.isLesson && part.clause === "where" && !predicatesIn(part, predicates).some((at) => used.includes(at)),
  );

  const signals = {
    logProbability: Math.max(hypothesis.logProbability, -15),
    weakest: hypothesis.weakest,
    dissent: hypothesis.dissent,
    ...agreement(query, beam),
    ...constructionsIn(grounding.form, context),
    words: Math.log(words.length),
    tables: Math.min(tables, 6),
    valueScore: Math.min(1, ...grounding.values.map(({ score }) => score)),
    typedValue: Number(grounding.values.some(({ how }) => how === "typed")),
    meantValue: Number(grounding.values.some(({ how }) => how === "meaning")),
    scaled: Number(productions.some((name) => (FACTORS[name] ?? 1) !== 1)),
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
    follows: Number(last !== undefined),
    inherited,
    lostConditions: buildsOnLast ? Math.min(2, lostConditions.length) : 0,
    kept: Math.min(kept.length, 3),
    lessonLike: lesson ? dot(lesson.question.mean, utterance.mean) : 0,
    lessonShared: lesson ? sharedTreelets(grounding.form, lesson.form) * dot(lesson.question.mean, utterance.mean) : 0,
  };
  return {
    signals,
    chance: query.own * inherited,
    unread: loose,
    unused: rare.filter((at) => links[at] < NAME_LINK.near).map((at) => tokens[at].text),
  };
}
