// Puts a set's questions to a parser, and finds which of its candidates are right.
import {
  doubtAbout,
  Interpreter,
  lessonFor,
  MIN_CONFIDENCE,
  type Models,
  type Ranking,
  withAllColumns,
} from "@espalier/dialogue";
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import type { Earlier } from "@espalier/protoparser/pretrained";
import type { Source } from "@espalier/schema";
import { answerQuery } from "@espalier/sql";
import { isRight, type Rows, referenceFor, spareColumns } from "./scoring.ts";
import { type QuestionSet, sourceOf, TODAY, type Turn } from "./sets.ts";

export interface Trial extends Ranking {
  readonly corpus: string;
  readonly db: string;
  readonly turn: Turn;
  readonly isFollowUp: boolean;
  readonly isInDialogue: boolean;
  readonly isAnswerable: boolean;
  /** For each of the first candidates. */
  readonly right: readonly boolean[];
}

export const orUndefined = (error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error));

export async function gives(form: Tree, reference: Rows | null, source: Source, corpus: string): Promise<boolean> {
  const answer =
    reference &&
    (await answerQuery(withAllColumns(form, await source.schema()), source, { today: TODAY }).catch(orUndefined));
  return Boolean(answer && reference && isRight(answer.rows, reference, spareColumns(corpus)));
}

/** A follow-up is asked after the parser's own last answer, as it would be at a prompt. `depth` candidates are run. */
export async function trialsOf(
  set: QuestionSet,
  models: Models,
  cache: string,
  depth = 1,
  minConfidence = MIN_CONFIDENCE,
): Promise<Trial[]> {
  const { corpus, db } = set;
  const source = sourceOf(set, cache);
  const interpreter = new Interpreter(source, models, { today: TODAY });
  await interpreter.ready();
  const lessons = (set.lessons ?? []).map(({ question, form, sql }) =>
    lessonFor(question, form ?? sql ?? "", interpreter).catch(orUndefined),
  );
  interpreter.lessons = (await Promise.all(lessons)).filter((lesson) => lesson !== undefined);
  const trials: Trial[] = [];
  for (const turns of set.dialogues) {
    let last: Earlier | undefined;
    let meant: Tree | undefined;
    for (const [place, turn] of turns.entries()) {
      const reference = await referenceFor(turn, source, corpus, meant).catch(orUndefined);
      const interpretation = await interpreter.interpret(turn.question, last).catch(orUndefined);
      const { candidates = [], none = 1, refusal } = interpretation ?? {};
      meant = reference?.form;
      last =
        interpretation && !doubtAbout(interpretation, minConfidence)
          ? { question: interpretation.utterance, form: candidates[0].form, chance: candidates[0].chance }
          : undefined;
      if (reference?.rows === undefined) continue;
      const right: boolean[] = [];
      for (const { form } of candidates.slice(0, depth)) right.push(await gives(form, reference.rows, source, corpus));
      const kind = { isFollowUp: place > 0, isInDialogue: turns.length > 1, isAnswerable: reference.rows !== null };
      trials.push({ corpus, db, turn, ...kind, candidates, none, refusal, right });
    }
  }
  await source.close();
  return trials;
}

/** Percentages, at a confidence. */
export function scoresOf(trials: readonly Trial[], minConfidence = MIN_CONFIDENCE) {
  const percent = (test: (trial: Trial) => unknown) =>
    Number(((100 * trials.filter(test).length) / trials.length).toFixed(1));
  const isAnswered = (trial: Trial) => !doubtAbout(trial, minConfidence);
  return {
    questions: trials.length,
    right: percent((trial) => isAnswered(trial) && trial.right[0]),
    wrong: percent((trial) => isAnswered(trial) && !trial.right[0]),
    best: percent(({ right }) => right[0]),
    any: percent(({ right }) => right.includes(true)),
  };
}
