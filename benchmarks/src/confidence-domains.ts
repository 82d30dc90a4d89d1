// Lays out the train splits of public corpora as domains for fitting confidence. It reads no split that is ever scored.
import { join } from "node:path";
import { writeAtomically } from "@espalier/io/node";
import { readExamples } from "@espalier/lf/node";
import { Random } from "@espalier/tensor";
import { Command } from "commander";
import { loadSplit } from "./standard/corpora.ts";

const CORPORA = [
  "geo",
  "geo-markers",
  "geo-prolog",
  "jobs",
  "jobs-markers",
  "atis-markers",
  "calendar",
  "housing",
  "top",
];
const COMMANDS = ["banking77", "hwu64"];
/** The most examples that are taken from a corpus, and the share of them that become requests. */
const [MOST, ASKED] = [1200, 0.25];

const { data, out } = new Command("confidence-domains")
  .requiredOption("--data <dir>", "the data folder")
  .option("--out <dir>", "where the domains go", "out/domains")
  .parse()
  .opts<{ data: string; out: string }>();

for (const name of [...CORPORA, ...COMMANDS]) {
  const { train, entities } = CORPORA.includes(name)
    ? await loadSplit(data, name, "dev")
    : { train: await readExamples(join(data, "commands", name, "train-10.tsv")), entities: [] };
  const rows = new Random(1).sample(train, MOST).map(({ utterance, form }) => [utterance, form]);
  const tables = {
    requests: [["utterance", "form"], ...rows.splice(0, ASKED * rows.length)],
    examples: [["utterance", "form"], ...rows],
    entities: [
      ["phrase", "constant", "type"],
      ...entities.map(({ phrase, constant, type = "" }) => [phrase, constant, type]),
    ],
  };
  for (const [table, cells] of Object.entries(tables).filter(([, { length }]) => length > 1)) {
    await writeAtomically(join(out, name, `${table}.tsv`), cells.map((row) => `${row.join("\t")}\n`).join(""));
  }
}
