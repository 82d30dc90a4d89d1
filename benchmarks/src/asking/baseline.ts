// Answers a set with another build of the program whose `init` trains a parser for each database.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  isRight,
  type QuestionSet,
  type Rows,
  referenceFor,
  sourceOf,
  spareColumns,
} from "@espalier/training/questions";

export interface Outcome {
  readonly isFollowUp: boolean;
  readonly isAnswerable: boolean;
  readonly verdict: "right" | "wrong" | "refused";
}

/** `cache` keeps each database's folder, since making one takes a minute. */
export async function baselineOutcomes(set: QuestionSet, program: string, cache: string): Promise<Outcome[]> {
  const folder = join(cache, set.db);
  const [db, model, views] = [`${folder}.sqlite`, join(folder, "model.safetensors"), join(folder, "views.sql")];
  mkdirSync(cache, { recursive: true });
  if (!existsSync(db)) set.write(db);
  if (!existsSync(model)) execFileSync(process.execPath, [program, "init", db, "--out", folder], { stdio: "ignore" });
  const source = sourceOf(set, cache);
  const answersTo = (dialogues: QuestionSet["dialogues"]) => {
    const input = dialogues.map((turns) => turns.map(({ question }) => `${question}\n`).join("")).join("\n");
    const flags = [program, "run", "--json", "--model", model, "--db", db, "--views", views];
    const { stdout } = spawnSync(process.execPath, flags, { input, encoding: "utf8", maxBuffer: 2 ** 30 });
    return stdout
      .split("\n")
      .filter(Boolean)
      .map((line): { text: string; answer: Rows | null } => JSON.parse(line));
  };

  const outcomes: Outcome[] = [];
  const squeezed = (text: string) => text.replace(/\s/g, "");
  let replies = answersTo(set.dialogues);
  for (const [index, turns] of set.dialogues.entries()) {
    let hasCrashed = false;
    for (const [place, turn] of turns.entries()) {
      // A question of two sentences has two replies, and the last one counts.
      let [heard, answer] = ["", null as Rows | null];
      while (!hasCrashed && heard.length < squeezed(turn.question).length) {
        const reply = replies.shift();
        hasCrashed = !reply;
        [heard, answer] = [heard + squeezed(reply?.text ?? ""), reply?.answer ?? null];
      }
      const { rows } = await referenceFor(turn, source, set.corpus);
      if (rows === undefined) continue;
      const verdict = !answer ? "refused" : rows && isRight(answer, rows, spareColumns(set.corpus)) ? "right" : "wrong";
      outcomes.push({ isFollowUp: place > 0, isAnswerable: rows !== null, verdict });
    }
    if (hasCrashed) replies = answersTo(set.dialogues.slice(index + 1));
  }
  await source.close();
  return outcomes;
}
