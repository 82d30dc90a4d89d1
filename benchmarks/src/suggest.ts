// Whether the utterances that `parser suggest` picks teach more than random ones. It reads only a train split.
import { type Example, evaluate, suggest, train } from "@espalier/protoparser";
import { Random } from "@espalier/tensor";
import { Command, Option } from "commander";
import { mean } from "simple-statistics";
import { printTable } from "./report.ts";
import { CORPORA, loadSplit } from "./standard/corpora.ts";

const SIZES = { start: 80, pool: 260, picks: 30 };

const flags = new Command("suggest")
  .requiredOption("--data <dir>", "the data folder")
  .addOption(new Option("--set <name>").choices(Object.keys(CORPORA)).default("geo"))
  .option("--draws <n>", "how many times to draw the examples", Number, 3)
  .parse()
  .opts<{ data: string; set: string; draws: number }>();

const { train: examples, entities } = await loadSplit(flags.data, flags.set, "dev");
const runs: number[][] = [];
for (let draw = 0; draw < flags.draws; draw++) {
  const scored = new Random(draw).shuffle([...examples]);
  const parser = await train(scored.splice(0, SIZES.start), { entities });
  const pool = scored.splice(0, SIZES.pool);
  const labelled = new Map(pool.map((example) => [example.utterance, example]));
  const suggested = suggest(parser, labelled.keys(), SIZES.picks).map(
    ({ utterance }) => labelled.get(utterance) as Example,
  );
  const parsers = [parser, await parser.teach(pool.slice(0, SIZES.picks)), await parser.teach(suggested)];
  runs.push(parsers.map((each) => evaluate(each, scored).equivalent));
  console.error(runs[draw].join(" "));
}
printTable(
  ["Before", "Random picks", "Suggested picks"],
  [runs[0].map((_, column) => mean(runs.map((run) => run[column])).toFixed(1))],
);
