// Fits the model that ranks a pre-trained parser's candidates and gives their confidence, on databases that it has not seen.
import { readFileSync } from "node:fs";
import { NOTATION } from "@espalier/dialogue";
import { englishEncoder } from "@espalier/encoder";
import { writeAtomically } from "@espalier/io/node";
import { calibrate, PretrainedParser, pretrainedFromBytes, pretrainedToBytes } from "@espalier/protoparser/pretrained";
import { fit } from "../confidence/fit.ts";
import type { QuestionSet } from "./sets.ts";
import { type Folders, splitSets } from "./splits.ts";
import { scoresOf, type Trial, trialsOf } from "./trials.ts";
import { writtenSets } from "./written.ts";

export interface ConfidenceRecipe extends Folders {
  readonly model: string;
  readonly out: string;
  /** Holds more databases to fit on, whose questions come with SQL. */
  readonly dev: string;
  /** Where to list the questions whose best candidate is wrong. */
  readonly misses?: string;
}

const DEPTH = 4;
/** Before there is a calibration, a follow-up builds on any answer that the network alone finds this likely. */
const PROVISIONAL = 0.1;
/** The questions that are like users' own count this many times. */
const WEIGHTS: Readonly<Record<string, number>> = { written: 2, blind: 3 };

const groupOf = ({ corpus, isAnswerable, isFollowUp }: Trial) =>
  isAnswerable ? `${corpus}${isFollowUp ? ", follow-ups" : ""}` : "unanswerable";

/** All of a table's columns hold the answer to most questions, but are no answer to one that asks for less. */
function isWanted({ turn, candidates, right }: Trial, at: number): boolean {
  const showsAll = /\.\*|\bselect (?:distinct )?\*/i.test(turn.form ?? turn.sql ?? "");
  return right[at] && (showsAll || !candidates[at].signals.allColumns);
}

/** Every third question that stands alone is taught, and the others are asked. */
function withLessons(set: QuestionSet): QuestionSet {
  const single = set.dialogues.filter((turns) => turns.length === 1);
  const isTaught = (_: unknown, at: number) => at % 3 === 0;
  const lessons = single.filter(isTaught).flatMap(([turn]) => (turn.form || turn.sql ? turn : []));
  return { ...set, lessons, dialogues: single.filter((turns, at) => !isTaught(turns, at)) };
}

export async function fitParserConfidence(recipe: ConfidenceRecipe): Promise<void> {
  const model = { ...pretrainedFromBytes(readFileSync(recipe.model), recipe.model), calibration: undefined };
  const models = { parser: new PretrainedParser(model), encoder: await englishEncoder() };
  const sets = [
    ...splitSets(recipe).dev.filter(({ corpus }) => corpus !== "cosql" && corpus !== "generated"),
    ...writtenSets(recipe.dev, "blind"),
  ];
  const trials: Trial[] = [];
  for (const set of sets) trials.push(...(await trialsOf(set, models, recipe.cache, DEPTH, PROVISIONAL)));
  const taught: Trial[] = [];
  for (const set of sets.filter(({ corpus }) => WEIGHTS[corpus])) {
    taught.push(...(await trialsOf(withLessons(set), models, recipe.cache, DEPTH, PROVISIONAL)));
  }
  // Of the trees found after lessons, only those that the parser read beside one are new.
  const besideLessons = taught.flatMap(({ candidates, right }) =>
    right.flatMap((isRight, at) =>
      candidates[at].signals.lessonLike > 0 ? { signals: candidates[at].signals, isRight } : [],
    ),
  );
  const calibration = await fit([
    ...besideLessons,
    ...besideLessons,
    ...trials.flatMap((trial) =>
      trial.right.flatMap((_, at) =>
        Array(WEIGHTS[trial.corpus] ?? 1).fill({ signals: trial.candidates[at].signals, isRight: isWanted(trial, at) }),
      ),
    ),
  ]);
  await writeAtomically(recipe.out, pretrainedToBytes({ ...model, calibration }));

  const reranked = trials.map((trial) => {
    const ranked = trial.right
      .map((right, at) => ({
        right,
        candidate: { ...trial.candidates[at], confidence: calibrate(calibration, trial.candidates[at].signals) },
      }))
      .sort((a, b) => b.candidate.confidence - a.candidate.confidence);
    return { ...trial, right: ranked.map(({ right }) => right), candidates: ranked.map(({ candidate }) => candidate) };
  });
  const groups = [...new Set(trials.map(groupOf))].sort();
  const rowOf = (group: string) => {
    const own = reranked.filter((trial) => groupOf(trial) === group);
    const at = (least: number) => `${scoresOf(own, least).right} / ${scoresOf(own, least).wrong}`;
    const { questions, best, any } = scoresOf(own);
    return {
      questions,
      unranked: scoresOf(trials.filter((trial) => groupOf(trial) === group)).best,
      best,
      any,
      "at 0.4": at(0.4),
      "at 0.5": at(0.5),
      "at 0.6": at(0.6),
    };
  };
  console.table(Object.fromEntries(groups.map((group) => [group, rowOf(group)])));
  if (!recipe.misses) return;
  const lines = reranked
    .filter(({ right, candidates, isAnswerable }) => (isAnswerable ? !right[0] : candidates[0]?.confidence > 0.4))
    .map((trial) => {
      const [best] = trial.candidates;
      const { question, form, sql } = trial.turn;
      return `${[groupOf(trial), trial.db, question, best?.confidence.toFixed(2), best && NOTATION.print(best.form), form ?? sql, trial.refusal?.problem].join("\t")}\n`;
    });
  await writeAtomically(recipe.misses, lines.join(""));
}
