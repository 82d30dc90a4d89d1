// How many of people's questions `espalier init` gets right, on databases for which nothing was written.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { init } from "@espalier/pipeline/init";
import { openTrained } from "@espalier/pipeline/trained";
import { Command } from "commander";
import { askAll, type Outcome, readQuestions, share } from "./databases/questions.ts";
import { printTable } from "./report.ts";

const flags = new Command("databases")
  .requiredOption("--data <dir>", "the folder that holds databases/")
  .option("--only <names...>", "the databases to use (default: all)")
  .option("--out <dir>", "where to keep the models", "out/databases")
  .option("--reuse", "use the models of an earlier run")
  .option("--examples <n>", "how many examples to make", Number)
  .option("--threads <n>", "threads to train on", Number)
  .option("--misses", "print each question that was not answered rightly")
  .parse()
  .opts();

const folder = join(flags.data, "databases");
const names: string[] = flags.only ?? readdirSync(folder).flatMap((file) => /^(.*)\.sqlite$/.exec(file)?.[1] ?? []);

function rowOf(name: string, outcomes: readonly Outcome[]): string[] {
  const simple = outcomes.filter((outcome) => outcome.simple);
  const scores = (some: readonly Outcome[]) => [some, some.filter(({ isAnswered }) => isAnswered)];
  return [
    name,
    ...[...scores(simple), ...scores(outcomes)].map((some) => share(some, ({ isRight }) => isRight)),
    ...scores(simple).map((some) => share(some, ({ isRightWhenClean }) => isRightWhenClean)),
  ];
}

const results = new Map<string, Outcome[]>();
for (const name of names) {
  const [db, out] = [join(folder, `${name}.sqlite`), join(flags.out, name)];
  if (!flags.reuse) {
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    await init({ db, out, examples: flags.examples, threads: flags.threads });
    const [wall, used] = [(performance.now() - start) / 1e3, process.cpuUsage(cpu).user / 1e6];
    console.error(`${name}: init took ${wall.toFixed(0)} s, and ${used.toFixed(0)} s of CPU`);
  }
  const pipeline = await openTrained({ db, model: join(out, "model.safetensors"), views: join(out, "views.sql") });
  const outcomes = await askAll(pipeline, readQuestions(folder, name)).finally(() => pipeline.close());
  results.set(name, outcomes);
  for (const { line, question, simple, turn, isRightWhenClean } of flags.misses
    ? outcomes.filter(({ isRight }) => !isRight)
    : []) {
    const notes = [!simple && "not simple", isRightWhenClean && "right on clean data"].filter(Boolean);
    console.log(
      `${name}:${line} ${question} [${notes}]\n  ${turn.alternatives[0]?.form} ${turn.confidence}\n  ${turn.reason ?? turn.reading}`,
    );
  }
}

printTable(
  ["Database", "Simple", "Simple, of answered", "All", "All, of answered", "Simple, clean data", "Of answered"],
  [...[...results].map(([name, outcomes]) => rowOf(name, outcomes)), rowOf("Together", [...results.values()].flat())],
);
