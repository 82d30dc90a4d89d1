// The parser's times on the few-shot corpora: training, teaching, parsing and start-up, and an epoch of the paper's recipe.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { train } from "@espalier/protoparser";
import { onThreads, saveParser } from "@espalier/protoparser/node";
import { Command, Option } from "commander";
import { median } from "simple-statistics";
import { cpuSeconds } from "./few-shot/cells.ts";
import { CORPORA, type Corpus } from "./few-shot/corpora.ts";
import { readSplit } from "./few-shot/splits.ts";
import { PROGRAM } from "./program.ts";
import { medianMs, printTable } from "./report.ts";

const TUNING_SPLIT = 5;
const EPOCHS = 3;
const PARSES = 500;

const flags = new Command("parser-speed")
  .requiredOption("--data <dir>", "the folder that holds few-shot/")
  .addOption(new Option("--corpus <name>").choices(CORPORA).default("geo"))
  .option("--paper", "time an epoch of the paper's recipe instead, on one thread")
  .option("--threads <n>", "threads to train on; by default, as the command line chooses", Number)
  .parse()
  .opts<{ data: string; corpus: Corpus; paper?: boolean; threads?: number }>();

const split = await readSplit(flags.data, "paper", flags.corpus, 1, TUNING_SPLIT);
const rows: string[][] = [];

async function timed<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  const [wall, cpu] = [performance.now(), cpuSeconds()];
  const result = await work();
  rows.push([label, `${((performance.now() - wall) / 1000).toFixed(1)} s, ${(cpuSeconds() - cpu).toFixed(1)} CPU-s`]);
  return result;
}

async function firstResult(model: string): Promise<void> {
  const child = spawn(process.execPath, [PROGRAM, "parser", "parse", model]);
  child.stdin.end(`${split.query[0].utterance}\n`);
  await once(child.stdout, "data");
}

if (flags.paper) {
  const start = cpuSeconds();
  await train(split.train, { recipe: "paper", settings: { training: { epochs: EPOCHS } } });
  rows.push([
    `An epoch, episodes included (mean of ${EPOCHS})`,
    `${((cpuSeconds() - start) / EPOCHS).toFixed(1)} CPU-s`,
  ]);
} else {
  const optimiser = onThreads(flags.threads);
  const parser = await timed("Train", () => train(split.train, { optimiser }));
  const taught = await timed("Teach", () => parser.teach(split.support, { optimiser }));
  for (const label of [`Parse (median of the first ${PARSES})`, "Parse (median, once warm)"]) {
    const times: number[] = [];
    const utterances = Array.from({ length: PARSES }, (_, index) => split.query[index % split.query.length].utterance);
    for (const utterance of utterances) times.push(await medianMs(1, () => taught.parse(utterance)));
    rows.push([label, `${median(times).toFixed(2)} ms`]);
  }
  const model = join("out", "parser-speed", `${flags.corpus}.safetensors`);
  await saveParser(taught, model);
  rows.push([
    "First result of `parser parse` (median of 5)",
    `${(await medianMs(5, () => firstResult(model))).toFixed(0)} ms`,
  ]);
}
printTable(["", flags.corpus.toUpperCase()], rows);
