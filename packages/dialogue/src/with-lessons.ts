// Ranks a question's trees with the help of lessons. The parser reads it with the likest lesson and without, and that
// lesson also suggests trees of its own. The surest comes first, so a lesson that is beside the point takes nothing away.
import { InputError } from "@espalier/io";
import { type Tree, treeKey } from "@espalier/lf";
import { conjunctsOf } from "@espalier/protoparser/pretrained";
import { isNegation } from "@espalier/text";
import { type Candidate, checked, type Ranking, rank, type Setting } from "./candidates.ts";
import { byLikeMistake, type Taught, withOtherValue } from "./carrying.ts";
import { MIN_CONFIDENCE } from "./doubts.ts";
import type { Utterance } from "./lexicon.ts";
import { likestLesson } from "./like-lessons.ts";

/** What the parser makes of each lesson's own question. */
const PARSED = new WeakMap<Taught, Tree | undefined>();

const negationsIn = ({ words }: Utterance) => words.filter(({ text }) => isNegation(text)).length;

const conditionsOf = ({ children }: Tree) =>
  children
    .filter(({ label }) => label === "where" || label === "having")
    .flatMap(({ children: [all] }) => conjunctsOf(all).map(treeKey));

export function rankWithLessons<Lesson extends Taught>(
  utterance: Utterance,
  lessons: readonly Lesson[],
  setting: Setting,
): Ranking & { lesson?: Lesson } {
  const { parser, lexicon, today } = setting;
  const runs = (candidate: Candidate | undefined): candidate is Candidate => {
    try {
      return (
        candidate !== undefined &&
        (candidate.form.label === "sql" || Boolean(checked(candidate.form, lexicon.schema, setting)))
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

  const alone = rank(utterance, setting);
  const trees = lessons.filter(({ form }) => form.label !== "sql");
  const lesson = likestLesson(utterance, trees, (word) => parser.knows(word));
  if (!lesson) return alone;
  const beside = rank(utterance, { ...setting, lesson });
  if (!PARSED.has(lesson))
    PARSED.set(lesson, rank(lesson.question, { ...setting, last: undefined }).candidates[0]?.form);
  const [parsed, [found]] = [PARSED.get(lesson), alone.candidates];
  const suggested = parsed && found && byLikeMistake(lesson, utterance, parsed, found);
  // "Not" is one small word among many that are the same, and turns the lesson's conditions round.
  const isTurned = negationsIn(utterance) !== negationsIn(lesson.question);
  const taught = conditionsOf(lesson.form);
  const heedsNegation = ({ form }: Candidate) =>
    !isTurned || taught.length === 0 || !taught.every((key) => conditionsOf(form).includes(key));
  const carried = runs(suggested) && heedsNegation(suggested) ? [suggested] : [];
  // The parser's confidence in a tree says nothing, once the lesson has shown that very tree to be its mistake.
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
