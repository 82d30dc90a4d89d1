import { isDeepStrictEqual } from "node:util";
import { readTable } from "@espalier/io/node";
import type { Pipeline } from "@espalier/pipeline";
import { answer, type Database } from "@espalier/sql";
import { cellsOf } from "./gold-forms.ts";

export async function isRight(rows: readonly unknown[] | null, form: string, database: Database): Promise<boolean> {
  const gold = await answer(form, database).catch(() => undefined);
  return rows !== null && gold !== undefined && isDeepStrictEqual(cellsOf(rows), cellsOf(gold.rows));
}

/** The form of a turn that has no right answer. */
const UNANSWERABLE = "-";

/** Scores every turn but a dialogue's first: in its dialogue, and parsed alone as the baseline. */
export async function runDialogues(path: string, pipeline: Pipeline, database: Database, verbose: boolean) {
  const rows = await readTable(path, { required: ["dialogue", "utterance", "form"] });
  const tally = {
    followUps: 0,
    right: 0,
    wrong: 0,
    abstained: 0,
    rightAlone: 0,
    ms: [] as number[],
    followUpMs: [] as number[],
    parseMs: [] as number[],
  };
  let [dialogue, current] = [pipeline.dialogue(), ""];
  for (const { cells } of rows) {
    const isFollowUp = cells.dialogue === current;
    if (!isFollowUp) [dialogue, current] = [pipeline.dialogue(), cells.dialogue];
    const start = performance.now();
    const [turn] = await dialogue.ask(cells.utterance);
    const answered = performance.now();
    const alone = pipeline.parser.parse(cells.utterance, { minConfidence: 0 }).form;
    tally.parseMs.push(performance.now() - answered);
    tally.ms.push(answered - start);
    const right = cells.form === UNANSWERABLE ? turn.answer === null : await isRight(turn.answer, cells.form, database);
    if (verbose && !right)
      console.error([current, turn.text, turn.resolved, turn.form ?? turn.reason, turn.confidence].join(" | "));
    if (!isFollowUp) continue;
    tally.followUpMs.push(answered - start);
    tally.followUps++;
    tally[right ? "right" : turn.answer === null ? "abstained" : "wrong"]++;
    const unresolved = alone === null ? undefined : await answer(alone, database).catch(() => undefined);
    tally.rightAlone += Number(await isRight(unresolved?.rows ?? null, cells.form, database));
  }
  return tally;
}
