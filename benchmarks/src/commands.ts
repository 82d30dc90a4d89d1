// People's commands, from a few examples an intent, beside NLP.js.
import { join } from "node:path";
import { splitLines } from "@espalier/io";
import { readText } from "@espalier/io/node";
import type { Example } from "@espalier/lf";
import { readExamples } from "@espalier/lf/node";
import { median } from "simple-statistics";
import { type Classifier, classifierOf, trainNlpJs } from "./commands/classifiers.ts";
import { instantLessons } from "./commands/instant-lessons.ts";
import { percentOf, printTable } from "./report.ts";
import { commandWith, type Flags, parserFor } from "./standard/models.ts";

const flags = commandWith("commands", ["banking77", "hwu64"])
  .option("--shots <n>", "examples of each intent: 5 or 10", "10")
  .option("--peers <dir>", "a folder in which node-nlp is installed")
  .option("--lessons", "teach each intent from one example, with no fine-tuning, instead")
  .parse()
  .opts<Flags & { shots: string; peers?: string; lessons?: boolean }>();

const file = (...path: string[]) => join(flags.data, "commands", ...path);
const outOfScope = splitLines(await readText(file("out-of-scope-dev.txt"))).filter(Boolean);

async function score(learn: () => Promise<Classifier>, requests: readonly Example[]): Promise<string[]> {
  const start = performance.now();
  const classify = await learn();
  const seconds = (performance.now() - start) / 1000;
  const ask = async (utterances: readonly string[]) => {
    const results = [];
    for (const utterance of utterances) {
      const asked = performance.now();
      results.push({ ...(await classify(utterance)), ms: performance.now() - asked });
    }
    return results;
  };
  const results = await ask(requests.map(({ utterance }) => utterance));
  const outcomes = results.map((result, at) => ({ ...result, isRight: result.best === requests[at].form }));
  const answers = outcomes.filter(({ isAnswered }) => isAnswered);
  return [
    percentOf(outcomes, ({ isRight }) => isRight),
    percentOf(outcomes, ({ isRight, isAnswered }) => isRight && isAnswered),
    percentOf(answers, ({ isRight }) => !isRight),
    percentOf(await ask(outOfScope), ({ isAnswered }) => !isAnswered),
    `${seconds.toFixed(1)} s`,
    `${median(results.map(({ ms }) => ms)).toFixed(2)} ms`,
  ];
}

const rows: string[][] = [];
for (const name of flags.sets) {
  const [train, dev] = await Promise.all(
    [`train-${flags.shots}`, "dev"].map((it) => readExamples(file(name, `${it}.tsv`))),
  );
  const { peers } = flags;
  if (flags.lessons) {
    rows.push([name, ...(await instantLessons(name, train, dev, flags))]);
    continue;
  }
  const ours = async () => classifierOf(await parserFor(name, { train, entities: [] }, flags));
  rows.push([`${name}, Espalier`, ...(await score(ours, dev))]);
  if (peers) rows.push([`${name}, NLP.js`, ...(await score(() => trainNlpJs(train, peers), dev))]);
}
printTable(
  flags.lessons
    ? ["", "New intent right", "Known intents before", "Known intents after", "Lesson and first parse"]
    : ["", "Best form right", "Answered rightly", "Answers that are wrong", "Out of scope refused", "Train", "Parse"],
  rows,
);
