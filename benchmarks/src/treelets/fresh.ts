// Times requests that are drawn at random, five to a process, so that nothing can have been tuned to them.
import { deepStrictEqual } from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@espalier/tensor";
import { parseConllu, type Sentence } from "@espalier/trees";
import { median, min } from "simple-statistics";
import { runEspalier, runPeer } from "../program.ts";
import { printTable } from "../report.ts";
import { type Counted, countsOf } from "./ewt.ts";
import { type Folders, unpack } from "./folders.ts";

const SETS = 8;
const SET_SIZE = 5;
const REPEATS = 5;

/** A word by its tag or lemma, a dependent of it, and a dependent of either: as a request, and as spaCy's nodes. */
function drawRequest(sentences: readonly Sentence[], random: Random): { text: string; nodes: unknown[] } {
  const words = random.shuffle(random.pick(sentences).words.filter(({ upos }) => upos !== "PUNCT"));
  const b = words.find(({ head }) => head > 0);
  const a = words.find(({ id }) => id === b?.head);
  const c = words.find((word) => word !== b && [a?.id, b?.id].includes(word.head));
  if (!a || !b || !c) return drawRequest(sentences, random);
  const [test, attributes] =
    random.int(4) === 0
      ? [`lemma=${JSON.stringify(a.lemma)}`, { LEMMA: a.lemma }]
      : [`upos=${a.upos}`, { POS: a.upos }];
  const head = c.head === a.id ? 0 : 1;
  return {
    text: `pattern { A [${test}]; A -[${b.deprel}]-> B; ${"AB"[head]} -[${c.deprel}]-> C }`,
    nodes: [attributes, [0, ">", { DEP: b.deprel }], [head, ">", { DEP: c.deprel }]],
  };
}

export function benchmarkFresh({ python, seed, ...folders }: Folders & { python: string; seed: number }): void {
  const [dev, train] = ["dev", "train"].map((split) => unpack(folders, `ud-english-ewt/en_ewt-ud-${split}.conllu.gz`));
  runEspalier("treelets", "index", train, "--out", `${train}.db`, "--replace");
  const [sentences, random] = [[...parseConllu(readFileSync(dev, "utf8"))], new Random(seed)];
  const requests = Array.from({ length: SETS * SET_SIZE }, () => drawRequest(sentences, random));
  const patterns = JSON.stringify(requests.map(({ nodes }) => nodes));
  const spacy = Object.values(
    runPeer<Record<string, Counted>>(python, "dependency_matcher.py", [train, patterns]).result,
  );

  const file = join(folders.out, "requests.txt");
  const rows = Array.from({ length: SETS }, (_, set) => {
    const inSet = <Item>(items: Item[]) => items.slice(set * SET_SIZE, (set + 1) * SET_SIZE);
    writeFileSync(file, inSet(requests.map(({ text }) => text)).join("\n"));
    const runs = Array.from(
      { length: REPEATS },
      () => runEspalier<Counted>("treelets", "search", `${train}.db`, "--requests", file, "--count").results,
    );
    const peer = inSet(spacy);
    deepStrictEqual(runs[0].map(countsOf), peer.map(countsOf));
    const times = peer.map((_, at) => min(runs.map((run) => run[at].ms)));
    return [...times, median(peer.map(({ ms }) => ms)), median(peer.map(({ ms }, at) => ms / times[at]))];
  });
  const medians = rows[0].map((_, column) => median(rows.map((row) => row[column])));
  printTable(
    ["Set", "First, ms", "Second", "Third", "Fourth", "Fifth", "spaCy's median, ms", "Times faster, median"],
    [...rows, medians].map((row, at) => [at < SETS ? `${at + 1}` : "Median", ...row.map((cell) => cell.toFixed(1))]),
  );
}
