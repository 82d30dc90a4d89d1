import { deepStrictEqual } from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, min } from "simple-statistics";
import { runEspalier, runPeer } from "../program.ts";
import { printTable } from "../report.ts";
import { type Folders, unpack } from "./folders.ts";

interface Counted {
  readonly matches: number;
  readonly sentences: number;
  readonly ms: number;
}

const ROUNDS = 10;

export const REQUESTS: { about: string; query: string; dev: object; train: object }[] = readFileSync(
  join(import.meta.dirname, "fixtures/ewt-requests.jsonl"),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Writes the requests to a file, `rounds` times over. */
export function writeRequests(out: string, rounds: number): string {
  const path = join(out, "requests.txt");
  writeFileSync(
    path,
    REQUESTS.map(({ query }) => `${query}\n`)
      .join("")
      .repeat(rounds),
  );
  return path;
}

const countsOf = ({ matches, sentences }: Counted) => ({ matches, sentences });

export function benchmarkEwt({ python, ...folders }: Folders & { python?: string }): void {
  const [, train] = (["dev", "train"] as const).map((split) => {
    const file = unpack(folders, `ud-english-ewt/en_ewt-ud-${split}.conllu.gz`);
    runEspalier("treelets", "index", file, "--out", `${file}.db`, "--replace");
    const { results } = runEspalier<Counted>(
      "treelets",
      "search",
      `${file}.db`,
      "--requests",
      writeRequests(folders.out, ROUNDS),
      "--count",
    );
    deepStrictEqual(
      results.slice(0, REQUESTS.length).map(countsOf),
      REQUESTS.map((request) => request[split]),
    );
    console.log(`${split}: all ${REQUESTS.length} counts are Grew's`);
    return { file, results };
  });

  const spacy = python ? runPeer<Record<string, Counted>>(python, "dependency_matcher.py", [train.file]).result : {};
  const rows = REQUESTS.map(({ about, train: expected }, at) => {
    const [first, ...later] = train.results.filter((_, run) => run % REQUESTS.length === at).map(({ ms }) => ms);
    if (spacy[at + 1]) deepStrictEqual(countsOf(spacy[at + 1]), expected, `spaCy counts request ${at + 1} differently`);
    return { about, first, later: median(later), peer: spacy[at + 1]?.ms };
  });
  const summary = {
    about: "Median",
    first: median(rows.map(({ first }) => first)),
    later: median(rows.map(({ later }) => later)),
    peer: undefined,
  };
  printTable(
    ["Request", "First run, ms", "Later runs, ms", "spaCy, ms"],
    [...rows, summary].map(({ about, first, later, peer }) => [
      about,
      first.toFixed(1),
      later.toFixed(2),
      peer?.toFixed(0) ?? "",
    ]),
  );
  const compared = rows.filter(({ peer }) => peer);
  for (const run of compared.length > 0 ? (["first", "later"] as const) : []) {
    const ratios = compared.map((row) => row.peer / row[run]);
    console.log(
      `Times faster than spaCy, ${run} runs: median ${median(ratios).toFixed(0)}, least ${min(ratios).toFixed(0)}`,
    );
  }
}
