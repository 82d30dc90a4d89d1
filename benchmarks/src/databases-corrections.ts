// How accuracy rises as a user corrects the parser that `espalier init` made. Run `databases` first, for the model.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readTable } from "@espalier/io/node";
import type { Example } from "@espalier/lf";
import { type Turn, withCorrections } from "@espalier/pipeline";
import { openTrained } from "@espalier/pipeline/trained";
import { Command } from "commander";
import { askAll, isRightWhenClean, type Outcome, readQuestions, share } from "./databases/questions.ts";
import { printTable } from "./report.ts";

const NAME = "car_1";
const STEPS = [5, 10, 20];

const flags = new Command("databases-corrections")
  .requiredOption("--data <dir>", "the folder that holds databases/")
  .option("--out <dir>", "where `databases` kept its models", "out/databases")
  .parse()
  .opts();

const folder = join(flags.data, "databases");
const questions = readQuestions(folder, NAME);
const forms = await readTable(join(import.meta.dirname, `databases/${NAME}-forms.tsv`), { required: ["line", "form"] });
const [model, views] = ["model.safetensors", "views.sql"].map((file) => join(flags.out, NAME, file));
const pipeline = await openTrained({ db: join(folder, `${NAME}.sqlite`), model, views });
const untaught = pipeline.parser;

// The user corrects the odd lines that the parser misses, and then confirms those that it was least sure of.
const lessons: (Example & { isMiss: boolean; confidence: number })[] = [];
for (const { cells } of forms) {
  const question = questions[Number(cells.line) - 1];
  const dialogue = pipeline.dialogue();
  const [before] = (await dialogue.ask(question.question)).slice(-1);
  const { turn } = await dialogue.amend(cells.form);
  if (!isRightWhenClean(turn, question)) continue;
  const isMiss = !isRightWhenClean(before, question);
  lessons.push({ utterance: question.question, form: cells.form, isMiss, confidence: before.confidence });
}
lessons.sort((a, b) => Number(b.isMiss) - Number(a.isMiss) || a.confidence - b.confidence);

const others = questions.filter(({ line }) => line % 2 === 0);
const atFirst = await askAll(pipeline, questions);
const lost = (outcomes: readonly Outcome[]) =>
  outcomes.filter(({ line, isRightWhenClean }) => !isRightWhenClean && atFirst[line - 1].isRightWhenClean).length;
const rows = [];
for (const count of [0, ...STEPS]) {
  const taught = lessons.slice(0, count);
  const cpu = process.cpuUsage();
  if (count > 0) pipeline.parser = await withCorrections(untaught, taught);
  const seconds = process.cpuUsage(cpu).user / 1e6;
  const outcomes = await askAll(pipeline, others);
  rows.push([
    count,
    taught.filter(({ isMiss }) => isMiss).length,
    share(outcomes, ({ isRight }) => isRight),
    share(outcomes, (outcome) => outcome.isRightWhenClean),
    share(outcomes, ({ isAnswered }) => isAnswered),
    lost(outcomes),
    seconds.toFixed(0),
  ]);
}
printTable(
  ["Examples taught", "Of them, misses", "Right", "Right on clean data", "Answered", "Lost", "Teaching, CPU s"],
  rows,
);

// The user rewords one question for each word of the trade, as `/mean` does, and then uses the word in others.
const uses = await readTable(join(import.meta.dirname, `databases/${NAME}-words.tsv`), {
  required: ["word", "question", "means"],
});
pipeline.parser = untaught;
const [reworded, probes] = [new Map<string, Example>(), new Map<string, Turn["answer"]>()];
for (const { word, question, means } of uses.map(({ cells }) => cells)) {
  const dialogue = pipeline.dialogue();
  await dialogue.ask(question);
  const { turn, example } = await dialogue.reword(means);
  if (!example) throw new Error(`"${means}" was not understood: ${turn.reason}`);
  if (reworded.has(word)) probes.set(question, turn.answer);
  else reworded.set(word, example);
}
const wordRows = [];
for (const taught of [[], [...reworded.values()]]) {
  if (taught.length > 0) pipeline.parser = await withCorrections(untaught, taught);
  const tally = { right: 0, wrong: 0 };
  for (const [question, expected] of probes) {
    const [{ answer, reason, form }] = await pipeline.ask(question);
    const isRight = isDeepStrictEqual(answer, expected);
    if (answer) tally[isRight ? "right" : "wrong"]++;
    if (taught.length > 0 && !isRight) console.error(`${question} ${reason ?? form}`);
  }
  wordRows.push([taught.length, `${tally.right}/${probes.size}`, tally.wrong, lost(await askAll(pipeline, questions))]);
}
await pipeline.close();
printTable(["Words taught", "Other uses right", "Wrong", `Lost, of the ${questions.length} questions`], wordRows);
