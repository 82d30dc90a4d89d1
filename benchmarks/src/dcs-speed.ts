// Paths a second of the trainer, beside the C++ program of Tian et al. on the same trees, vocabulary and settings.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type DcsNode, dcsNodes, type Vocabulary } from "@espalier/dcs";
import { type TrainingOptions, trainVectors } from "@espalier/dcs/node";
import { writeAtomically } from "@espalier/io/node";
import type { Sentence } from "@espalier/trees";
import { readConlluBatches } from "@espalier/trees/node";
import { program } from "commander";
import { printTable } from "./report.ts";

const { data, peer, out, dims, scaling } = program
  .requiredOption("--data <dir>", "the data sets")
  .option("--peer <program>", "cpp/train of github.com/tianran/vecdcs")
  .option("--dims <n...>", "the dimensions to compare", ["100", "250"])
  .option("--scaling", "compare one thread with two instead")
  .option("--out <dir>", "for the peer's files", "out/dcs-speed")
  .parse()
  .opts();

async function opening(words: number): Promise<Sentence[]> {
  const sentences: Sentence[] = [];
  for await (const batch of readConlluBatches(join(data, "treebanks/novels/part1.conllu.gz"))) {
    for (const sentence of batch) {
      words -= sentence.words.length;
      if (words < 0) return sentences;
      sentences.push(sentence);
    }
  }
  return sentences;
}

async function train(sentences: readonly Sentence[], options: TrainingOptions) {
  const { vectors, paths, seconds } = await trainVectors([{ sentences }], {
    epochs: 1,
    minFieldCount: 100,
    ...options,
  });
  return { vocabulary: vectors.vocabulary, paths, rate: Math.round(paths / seconds) };
}

/** The peer's format: a count, then a line for each node, parents first. */
function peerTrees(sentence: Sentence): string {
  const nodes = dcsNodes(sentence);
  const seen = new Set<DcsNode>();
  let text = "";
  for (const root of [nodes[sentence.words.findIndex(({ head }) => head === 0) + 1], ...nodes]) {
    if (!root?.edges.length || seen.has(root)) continue;
    const queue = [{ node: root, there: "ARG", here: "ARG", group: 0, parent: -1 }];
    for (const [parent, { node }] of queue.entries()) {
      seen.add(node);
      queue.push(...node.edges.filter((edge) => !seen.has(edge.node)).map((edge) => ({ ...edge, parent })));
    }
    const lines = queue.map(({ node, there, here, group, parent }, id) => [id, group, node.word, there, here, parent]);
    text += `${lines.length}\n${lines.map((line) => line.join("\t")).join("\n")}\n\n`;
  }
  return text;
}

/** The peer's seconds for an epoch, less those that it takes to start and to save with none. */
async function peerSeconds(sentences: readonly Sentence[], vocabulary: Vocabulary, dimension: number) {
  const list = (names: readonly string[], counts: readonly number[]) =>
    names.map((name, id) => `${counts[id]}\t${name}\n`).join("");
  await writeAtomically(join(out, "trees"), sentences.map(peerTrees).join(""));
  await writeAtomically(join(out, "words"), list(vocabulary.words, vocabulary.wordCounts));
  await writeAtomically(join(out, "fields"), list(vocabulary.fields, vocabulary.fieldCounts));
  const [idle, busy] = [0, 1].map((epochs) => {
    const start = performance.now();
    execFileSync(peer, ["words", "fields", "model-", 0, epochs, 1, dimension, 4, "trees"].map(String), { cwd: out });
    return (performance.now() - start) / 1000;
  });
  return busy - idle;
}

const rows: (string | number)[][] = [];
if (scaling) {
  const sentences = await opening(200_000);
  for (const [recipe, dimension, epochs] of [
    ["paper", 100, 1],
    ["default", 64, 12],
  ] as const) {
    const one = await train(sentences, { recipe, dimension, epochs, threads: 1 });
    const two = await train(sentences, { recipe, dimension, epochs, threads: 2 });
    rows.push([recipe, dimension, one.rate, two.rate, (two.rate / one.rate).toFixed(2)]);
  }
  printTable(["recipe", "dimension", "paths/s, one thread", "two threads", "ratio"], rows);
} else {
  for (const dimension of dims.map(Number)) {
    const sentences = await opening(3e6 / dimension);
    const { vocabulary, paths, rate } = await train(sentences, { recipe: "paper", dimension });
    const peerRate = peer ? Math.round(paths / (await peerSeconds(sentences, vocabulary, dimension))) : Number.NaN;
    rows.push([dimension, paths, rate, peerRate, (rate / peerRate).toFixed(1)]);
  }
  printTable(["dimension", "paths", "Espalier, paths/s", "vecdcs, paths/s", "ratio"], rows);
}
