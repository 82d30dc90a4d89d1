// How often the shipped parser answers rightly, and wrongly, about databases that it has not seen.
import { join } from "node:path";
import { doubtAbout, MIN_CONFIDENCE, NOTATION } from "@espalier/dialogue";
import { type Trial, trialsOf } from "@espalier/training/questions";
import { Command } from "commander";
import { baselineOutcomes, type Outcome } from "./asking/baseline.ts";
import { modelsFrom } from "./asking/models.ts";
import { SET_NAMES, type SetName, setsNamed } from "./asking/sets.ts";
import { percentOf, printTable } from "./report.ts";

const flags = new Command("asking")
  .requiredOption("--data <dir>", "the folder that holds text-to-sql/ and databases/")
  .option("--only <sets...>", "the sets to use", [...SET_NAMES])
  .option("--model <file>", "another pre-trained parser")
  .option("--min-confidence <p>", "abstain below this", Number, MIN_CONFIDENCE)
  .option("--baseline <program>", "the espalier.js of a release whose init trains a parser")
  .option("--list", "print each question that is not answered rightly")
  .parse()
  .opts<{ data: string; only: SetName[]; model?: string; minConfidence: number; baseline?: string; list?: boolean }>();

const cache = join(import.meta.dirname, "../../out/asking");
const models = await modelsFrom(flags.model);

function outcomeOf(trial: Trial): Outcome & { isBestRight: boolean } {
  const verdict = doubtAbout(trial, flags.minConfidence) ? "refused" : trial.right[0] ? "right" : "wrong";
  const [best] = trial.candidates;
  if (flags.list && verdict !== (trial.isAnswerable ? "right" : "refused")) {
    console.log(
      [verdict, trial.db, trial.turn.question, best?.confidence.toFixed(2), best && NOTATION.print(best.form)].join(
        "\t",
      ),
    );
  }
  return { ...trial, verdict, isBestRight: trial.right[0] ?? false };
}

const GROUPS: Readonly<Record<string, (outcome: Outcome) => boolean>> = {
  "": ({ isAnswerable }) => isAnswerable,
  ", follow-ups": ({ isAnswerable, isFollowUp }) => isAnswerable && isFollowUp,
  ", unanswerable": ({ isAnswerable }) => !isAnswerable,
};

const rows = [];
for (const name of flags.only) {
  const [ours, theirs]: [ReturnType<typeof outcomeOf>[], Outcome[]] = [[], []];
  for (const set of setsNamed(name, flags.data)) {
    ours.push(...(await trialsOf(set, models, cache, 1, flags.minConfidence)).map(outcomeOf));
    if (flags.baseline) theirs.push(...(await baselineOutcomes(set, flags.baseline, cache)));
  }
  for (const [suffix, isIn] of Object.entries(GROUPS)) {
    const shares = (all: readonly Outcome[]) =>
      ["right", "wrong", "refused"]
        .map((kind) => percentOf(all.filter(isIn), ({ verdict }) => verdict === kind))
        .join(" / ");
    const own = ours.filter(isIn);
    const best = percentOf(own, ({ isBestRight }) => isBestRight);
    if (own.length > 0)
      rows.push([name + suffix, own.length, best, shares(ours), flags.baseline ? shares(theirs) : ""]);
  }
}
printTable(["Set", "Questions", "Best tree right, %", "Right / wrong / refused, %", "Baseline"], rows);
