// The few-shot protocol of the ProtoParser paper, with either recipe, and its ablations.
import type { SettingsOverrides } from "@espalier/protoparser";
import { readSettings } from "@espalier/protoparser/node";
import wilcoxon from "@stdlib/stats-wilcoxon";
import { Command, Option } from "commander";
import { mean, sampleStandardDeviation } from "simple-statistics";
import { type Result, type Run, runCell } from "./few-shot/cells.ts";
import { ABLATIONS, CORPORA, type Corpus, merged, PUBLISHED, paperSettings } from "./few-shot/corpora.ts";
import { PROTOCOLS } from "./few-shot/splits.ts";
import { printTable } from "./report.ts";

interface Flags extends Run {
  corpora: Corpus[];
  shots: string[];
  splits: string[];
  epochs: string[];
  settings?: string;
  without?: string[];
}

const flags = new Command("few-shot")
  .requiredOption("--data <dir>", "the folder that holds few-shot/")
  .option("--out <dir>", "where models, predictions and results are kept; empty it to start again", "out/few-shot")
  .addOption(new Option("--recipe <name>").choices(["default", "paper"]).default("default"))
  .addOption(new Option("--protocol <name>", "which splits").choices(PROTOCOLS).default("paper"))
  .addOption(new Option("--corpora <names...>").choices(CORPORA).default(CORPORA))
  .addOption(new Option("--shots <counts...>").choices(["1", "2"]).default(["1", "2"]))
  .option("--splits <numbers...>", "5 is for tuning", ["0", "1", "2", "3", "4"])
  .option("--epochs <counts...>", "pre-training epochs, one count for each column of the table", [])
  .option("--settings <file>", "changes to the recipe")
  .option("--vectors <file>", "GloVe text")
  .addOption(new Option("--without <parts...>", "compare ablations").choices(["encoder", ...Object.keys(ABLATIONS)]))
  .option("--instant", "also score each lesson with no fine-tuning")
  .option("--threads <n>", "threads to train on", Number, 1)
  .parse()
  .opts<Flags>();

const changes = flags.settings === undefined ? {} : await readSettings(flags.settings);
const columns = flags.shots.flatMap((shots) => flags.corpora.map((corpus) => ({ corpus, shots: Number(shots) })));
const header = ["", ...columns.map(({ corpus, shots }) => `${corpus.toUpperCase()} ${shots}-shot`), "Mean"];

/** For each column, the result of each split. */
async function runAll(ablation: SettingsOverrides, run: Run = flags): Promise<Result[][]> {
  const results: Result[][] = [];
  for (const [index, { corpus, shots }] of columns.entries()) {
    const epochs = flags.epochs[index];
    const base = flags.recipe === "paper" ? paperSettings(corpus, shots) : {};
    const settings = merged(base, epochs ? { training: { epochs: Number(epochs) } } : {}, changes, ablation);
    const column: Result[] = [];
    for (const split of flags.splits)
      column.push(await runCell(run, { corpus, shots, split: Number(split), settings }));
    results.push(column);
  }
  return results;
}

const rowOf = (label: string, values: number[]) => [
  label,
  ...[...values, mean(values)].map((value) => value.toFixed(1)),
];
const meansOf = (results: Result[][], field: keyof Result) =>
  results.map((column) => mean(column.map((result) => result[field] ?? 0)));
const exactOf = (results: Result[]) => results.map(({ exact }) => exact);

const full = await runAll({});
if (flags.without) {
  const rows = [[...rowOf("Everything", meansOf(full, "exact")), ""]];
  for (const part of flags.without) {
    const ablated = await (part === "encoder" ? runAll({}, { ...flags, encoder: "none" }) : runAll(ABLATIONS[part]));
    const [a, b] = [exactOf(full.flat()), exactOf(ablated.flat())];
    const p = a.length > 1 && a.some((value, index) => value !== b[index]) ? wilcoxon(a, b).pValue.toFixed(3) : "";
    rows.push([...rowOf(`Without ${part}`, meansOf(ablated, "exact")), p]);
  }
  printTable([...header, "Wilcoxon p"], rows);
} else {
  const published = columns.map(({ corpus, shots }) => PUBLISHED[corpus][shots - 1]);
  const deviations = () => full.map((column) => sampleStandardDeviation(exactOf(column)));
  printTable(header, [
    ...(flags.protocol === "paper" ? [rowOf("Published", published)] : []),
    ...(flags.protocol === "forgetting" ? [rowOf("Exact match before teaching", meansOf(full, "before"))] : []),
    rowOf("Exact match", meansOf(full, "exact")),
    ...(flags.splits.length > 1 ? [rowOf("Standard deviation", deviations())] : []),
    ...(flags.instant ? [rowOf("With no fine-tuning", meansOf(full, "instant"))] : []),
    rowOf("Equivalent", meansOf(full, "equivalent")),
    rowOf("CPU-s to teach", meansOf(full, "teachCpuSeconds")),
  ]);
}
