import { rmSync, statSync } from "node:fs";
import { median } from "simple-statistics";
import { runEspalier, runPeer } from "../program.ts";
import { printTable } from "../report.ts";
import { type Folders, unpack } from "./folders.ts";

const CORPORA = { "EWT train": "ud-english-ewt/en_ewt-ud-train.conllu.gz", "Novels, part 1": "novels/part1.conllu.gz" };
const RUNS = 5;

/** Both programs are timed from start to exit, in turns. Udapi also times its loading alone. */
export function benchmarkLoading({ python, udapi, ...folders }: Folders & { python: string; udapi: string }): void {
  const rows = Object.entries(CORPORA).map(([name, path]) => {
    const file = unpack(folders, path);
    const index = `${file}.db`;
    const runs = Array.from({ length: RUNS }, () => {
      rmSync(index, { force: true });
      return {
        ours: runEspalier<{ nodes: number }>("treelets", "index", file, "--out", index),
        theirs: runPeer<number>(python, "udapi_load.py", [file, udapi]),
      };
    });
    const ours = median(runs.map(({ ours }) => ours.wallMs));
    const beside = (times: number[]) => `${median(times).toFixed(0)} (${(median(times) / ours).toFixed(1)}×)`;
    const megabytes = [file, index].map((stored) => (statSync(stored).size / 1e6).toFixed(1));
    const theirs = [runs.map(({ theirs }) => theirs.wallMs), runs.map(({ theirs }) => theirs.result)].map(beside);
    return [name, runs[0].ours.results[0].nodes, ...megabytes, ours.toFixed(0), ...theirs];
  });
  printTable(
    ["Corpus", "Words", "CoNLL-U, MB", "Index, MB", "Indexing, ms", "Udapi, ms", "Udapi less its start-up, ms"],
    rows,
  );
}
