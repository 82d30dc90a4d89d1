// Ranks a question's query trees with the help of lessons. Candidates come from parsing with the nearest lesson, from
// parsing without it, and from adapting the lesson's own tree. They compete on confidence, so an irrelevant lesson does
// no harm.
import { InputError } from "@espalier/io";
import { type Tree, treeKey } from "@espalier/lf";
import { conjunctsOf } from "@espalier/protoparser/pretrained";
import { isNegation } from "@espalier/text";
import { type Candidate, checked, type Ranking, type RankingOptions, rank } from "../candidates.ts";
import { MIN_CONFIDENCE } from "../doubts.ts";
import type { Utterance } from "../lexicon.ts";
import { nearestLesson } from "./nearest.ts";
import { type Taught, withOtherValue, withSameCorrection } from "./transfer.ts";

/** Caches the parser's best tree for each lesson's own question, parsed with no lesson. */
const PARSED = new WeakMap<Taught, Tree | undefined>();

const negationsIn = ({ words }: Utterance) => words.filter(({ text }) => isNegation(text)).length;

const conditionsOf = ({ children }: Tree) =>
  children
    .filter(({ label }) => label === "where" || label === "having")
    .flatMap(({ children: [all] }) => conjunctsOf(all).map(treeKey));

export function rankWithLessons<Lesson extends Taught>(
  utterance: Utterance,
  lessons: readonly Lesson[],
  options: RankingOptions,
): Ranking & { lesson?: Lesson } {
  const { parser, lexicon, today } = options;
  const runs = (candidate: Candidate | undefined): candidate is Candidate => {
    try {
      return (
        candidate !== undefined &&
        (candidate.form.label === "sql" || Boolean(checked(candidate.form, lexicon.schema, options)))
      );
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  for (const lesson of lessons.toReversed()) {
    const candidate = withOtherValue(lesson, utterance, lexicon, today);
    if (runs(candidate)) return { lesson, candidates: [candidate], none: 0 };
  }

  const alone = rank(utterance, options);
  const trees = lessons.filter(({ form }) => form.label !== "sql");
  const lesson = nearestLesson(utterance, trees, (word) => parser.knows(word));
  if (!lesson) return alone;
  const beside = rank(utterance, { ...options, lesson });
  if (!PARSED.has(lesson))
    PARSED.set(lesson, rank(lesson.question, { ...options, last: undefined }).candidates[0]?.form);
  const [parsed, [found]] = [PARSED.get(lesson), alone.candidates];
  const suggested = parsed && found && withSameCorrection(lesson, utterance, parsed, found);
  // A question and its negation look almost the same, so the lesson's conditions must not be copied from one to the
  // other.
  const isTurned = negationsIn(utterance) !== negationsIn(lesson.question);
  const taught = conditionsOf(lesson.form);
  const heedsNegation = ({ form }: Candidate) =>
    !isTurned || taught.length === 0 || !taught.every((key) => conditionsOf(form).includes(key));
  const carried = runs(suggested) && heedsNegation(suggested) ? [suggested] : [];
  // Where the lesson corrects the parser's best tree, that tree is dropped, however sure the parser was.
  const isCorrected = carried.some(({ confidence }) => confidence >= MIN_CONFIDENCE);
  const others = [...beside.candidates.filter(heedsNegation), ...alone.candidates].filter(
    ({ form }) => !isCorrected || treeKey(form) !== treeKey(found.form),
  );
  const all = [...carried, ...others].sort((a, b) => b.confidence - a.confidence);
  const candidates = all.filter(
    ({ form }, at) => all.findIndex((other) => treeKey(other.form) === treeKey(form)) === at,
  );
  return { ...beside, lesson, candidates };
}
