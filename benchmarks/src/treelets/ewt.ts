import { deepStrictEqual } from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, min } from "simple-statistics";
import { runEspalier, runPeer } from "../program.ts";
import { printTable } from "../report.ts";
import { type Folders, unpack } from "./folders.ts";

export interface Counted {
  readonly matches: number;
  readonly sentences: number;
  readonly ms: number;
}

const ROUNDS = 10;
const FRESH_PROCESSES = 5;

const readFixture = (name: string): { about: string; query: string; dev: object; train: object }[] =>
  readFileSync(join(import.meta.dirname, "fixtures", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const REQUESTS = readFixture("ewt-requests.jsonl");

/** These name enhanced edges, empty nodes or surface forms. They are checked, and not timed. */
const CHECKED = [...REQUESTS, ...readFixture("ewt-layer-requests.jsonl")];

/** Writes the requests to a file, `rounds` times over. */
export function writeRequests(out: string, rounds: number, requests = REQUESTS): string {
  const path = join(out, "requests.txt");
  writeFileSync(
    path,
    requests
      .map(({ query }) => `${query}\n`)
      .join("")
      .repeat(rounds),
  );
  return path;
}

export const countsOf = ({ matches, sentences }: Counted) => ({ matches, sentences });

export function benchmarkEwt({ python, ...folders }: Folders & { python?: string }): void {
  const count = (file: string, rounds: number, requests = REQUESTS) =>
    runEspalier<Counted>(
      "treelets",
      "search",
      `${file}.db`,
      "--requests",
      writeRequests(folders.out, rounds, requests),
      "--count",
    ).results;
  const [, train] = (["dev", "train"] as const).map((split) => {
    const file = unpack(folders, `ud-english-ewt/en_ewt-ud-${split}.conllu.gz`);
    runEspalier("treelets", "index", file, "--out", `${file}.db`, "--replace");
    deepStrictEqual(
      count(file, 1, CHECKED).map(countsOf),
      CHECKED.map((request) => request[split]),
    );
    console.log(`${split}: all ${CHECKED.length} counts are Grew's`);
    return file;
  });
  const firstRuns = Array.from({ length: FRESH_PROCESSES }, () => count(train, 1)).flat();
  const laterRuns = count(train, ROUNDS).slice(REQUESTS.length);

  const spacy = python ? runPeer<Record<string, Counted>>(python, "dependency_matcher.py", [train]).result : {};
  const rows = REQUESTS.map(({ about, train: expected }, at) => {
    const [first, later] = [firstRuns, laterRuns].map((runs) =>
      median(runs.filter((_, run) => run % REQUESTS.length === at).map(({ ms }) => ms)),
    );
    if (spacy[at + 1]) deepStrictEqual(countsOf(spacy[at + 1]), expected, `spaCy counts request ${at + 1} differently`);
    return { about, first, later, peer: spacy[at + 1]?.ms };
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
