// Scores the vectors that `npm run train -- dcs` built, beside the no-matrix ablation and counts from the same text.
import { join } from "node:path";
import {
  choiceAccuracy,
  correlation,
  drawChoices,
  evaluateChoices,
  formatAccuracy,
  plausibility,
  type Rating,
  similarity,
} from "@espalier/dcs";
import { loadVectors, readPlausibilities, readSimilarities } from "@espalier/dcs/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { readPassages } from "@espalier/training/coref";
import { novels, vectorCorpus } from "@espalier/training/dcs";
import { program } from "commander";
import { mean } from "simple-statistics";
import { CountModel } from "./dcs/counts.ts";
import { pickOf } from "./dcs/passages.ts";
import { printTable } from "./report.ts";

const { data, models } = program
  .requiredOption("--data <dir>", "the data sets")
  .option("--models <dir>", "the folder of their training", "out/dcs")
  .parse()
  .opts();

const full = await loadVectors(join(models, "vectors.safetensors"));
const ablated = await loadVectors(join(models, "vectors-without-matrices.safetensors"));
const counts = new CountModel();
for await (const document of vectorCorpus(data, models)) counts.add(document);

const parser = await loadSyntaxParser();
const passages = await readPassages(join(import.meta.dirname, "../data/pronouns/verbs-dev.txt"), (text) =>
  parser.parse(text),
);
printTable(
  ["verbs-dev", "target depth 0", "target depth 1"],
  Object.entries({ DCS: full, "DCS, no matrices": ablated }).map(([name, vectors]) => [
    name,
    ...[0, 1].map((depth) => (100 * mean(passages.map((passage) => pickOf(vectors, passage, depth)))).toFixed(1)),
  ]),
);

const choices = await drawChoices(full, novels(data, models, "test"), { perDocument: 1000 });
const results = [full, ablated].map((vectors) => evaluateChoices(vectors, choices));
for (const task of new Set(results[0].map(({ task }) => task))) {
  const cells = results.map((all) => all.filter((result) => result.task === task));
  const depths = [...new Set(cells[0].map(({ targetDepth }) => targetDepth))];
  console.log(`\n${task}, ${cells[0][0].items} items`);
  printTable(
    ["matrices", "target depth", ...depths.map((depth) => `context ${depth}`)],
    ["yes", "no"].flatMap((label, model) =>
      depths.map((depth) => [
        label,
        depth,
        ...cells[model].filter(({ targetDepth }) => targetDepth === depth).map(formatAccuracy),
      ]),
    ),
  );
}
for (const [task, items] of [
  ["PD", choices.plain],
  ["CSPD", choices.linked],
] as const) {
  for (const kind of ["conditional", "association"] as const) {
    const margins = items.map(
      ({ edge, filler, rival }) =>
        counts.score([edge], filler.node.word)[kind] - counts.score([edge], rival.node.word)[kind],
    );
    console.log(`counts, ${kind}, on ${task}: ${formatAccuracy(choiceAccuracy(choices.documents, items, margins))}`);
  }
}

async function printCorrelations(sets: Record<string, Rating[]>, scorers: Record<string, (rating: Rating) => number>) {
  const rows = Object.entries(scorers).map(async ([name, score]) => {
    const values = await Promise.all(Object.values(sets).map((ratings) => correlation(ratings, score)));
    return [name, ...[...values, mean(values)].map((value) => value.toFixed(3))];
  });
  console.log();
  printTable(["Spearman", ...Object.keys(sets), "mean"], await Promise.all(rows));
}

const readEach = async (names: string[], read: (name: string) => Promise<Rating[]>) =>
  Object.fromEntries(await Promise.all(names.map(async (name) => [name, await read(name)])));

await printCorrelations(
  await readEach(["nsubj", "dobj", "amod", "nsubj_amod", "dobj_amod"], (relation) =>
    readPlausibilities(join(data, `coreference/sp10k/${relation}_annotation.txt`)),
  ),
  {
    DCS: (rating) => plausibility(full, rating),
    "DCS, no matrices": (rating) => plausibility(ablated, rating),
    "counts, conditional": ({ first, second }) => counts.score(first.edges, second.word).conditional,
    "counts, association": ({ first, second }) => counts.score(first.edges, second.word).association,
  },
);
await printCorrelations(
  await readEach(["AN", "NN", "VO"], (kind) =>
    readSimilarities(join(data, `coreference/mitchell-lapata-2010/mitchell10-${kind}.txt`)),
  ),
  { DCS: (rating) => similarity(full, rating), "DCS, no matrices": (rating) => similarity(ablated, rating) },
);
