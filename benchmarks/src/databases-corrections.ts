// How accuracy rises as a user corrects the parser that `espalier init` made. Run `databases` first, for the model.
import { join } from "node:path";
import { readTable } from "@espalier/io/node";
import type { Example } from "@espalier/lf";
import { openPipeline } from "@espalier/pipeline/node";
import { Command } from "commander";
import { askAll, isRightWhenClean, readQuestions, share } from "./databases/questions.ts";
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
const pipeline = await openPipeline({ db: join(folder, `${NAME}.sqlite`), model, views });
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
const rows = [];
for (const count of [0, ...STEPS]) {
  const taught = lessons.slice(0, count);
  const cpu = process.cpuUsage();
  if (count > 0) pipeline.parser = await untaught.teach(taught);
  const seconds = process.cpuUsage(cpu).user / 1e6;
  const outcomes = await askAll(pipeline, others);
  rows.push([
    count,
    taught.filter(({ isMiss }) => isMiss).length,
    share(outcomes, ({ isRight }) => isRight),
    share(outcomes, (outcome) => outcome.isRightWhenClean),
    share(outcomes, ({ isAnswered }) => isAnswered),
    seconds.toFixed(0),
  ]);
}
await pipeline.close();
printTable(["Examples taught", "Of them, misses", "Right", "Right on clean data", "Answered", "Teaching, CPU s"], rows);
