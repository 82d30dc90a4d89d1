// What labelling the suggested utterances is worth, against labelling as many at random.

import type { Example } from "@espalier/lf";
import { evaluate, suggest, train } from "@espalier/protoparser";
import { Random } from "@espalier/tensor";
import { Command } from "commander";
import { printTable } from "./report.ts";
import { loadSplit } from "./standard/corpora.ts";

const [FIRST_LABELS, MORE_LABELS, SEEDS] = [150, 150, [1, 2]];

const { data } = new Command("suggest").requiredOption("--data <dir>", "the data folder").parse().opts();
const { train: corpus, scored, entities } = await loadSplit(data, "atis", "dev");

const rows = [];
for (const seed of SEEDS) {
  const pool = new Random(seed).shuffle([...corpus]);
  const first = pool.splice(0, FIRST_LABELS);
  const trainWith = (more: readonly Example[]) => train([...first, ...more], { entities, seed });
  const start = await trainWith([]);
  const labels = new Map(pool.map((example) => [example.utterance, example]));
  const suggested = suggest(
    start,
    pool.map(({ utterance }) => utterance),
    MORE_LABELS,
  ).flatMap(({ utterance }) => labels.get(utterance) ?? []);
  const parsers = [start, await trainWith(pool.slice(0, MORE_LABELS)), await trainWith(suggested)];
  rows.push([seed, ...parsers.map((parser) => evaluate(parser, scored).equivalent.toFixed(1))]);
}
printTable(
  ["Seed", `${FIRST_LABELS} examples`, `${MORE_LABELS} more at random`, `${MORE_LABELS} more suggested`],
  rows,
);
