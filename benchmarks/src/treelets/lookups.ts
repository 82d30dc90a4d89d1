import { readFileSync } from "node:fs";
import { join } from "node:path";
import { precomputeTreelets, type RetrieveOptions, retrieve, type Treebank } from "@espalier/treelets";
import { openIndex } from "@espalier/treelets/sqlite";
import { parseConllu } from "@espalier/trees";
import { mean, median, quantile } from "simple-statistics";
import { printTable } from "../report.ts";
import type { Folders } from "./folders.ts";
import { indexPath } from "./novels.ts";

const QUERIES = 120;

/** Takes the CPU time of ways of retrieving, on the index that `index` made. */
export function benchmarkLookups({ out }: Folders): void {
  const open = () => openIndex(indexPath(out, 1));
  const queries = parseConllu(readFileSync(join(out, "unseen.conllu"), "utf8"));
  const time = (name: string, options: RetrieveOptions, count = QUERIES, precomputed?: Treebank["precomputed"]) => {
    // An open index keeps lists, which one way must not leave to the next.
    const bank = Object.assign(open(), { precomputed });
    for (const query of queries.slice(-count / 2)) retrieve(bank, query, options);
    const runs = queries.slice(0, count).map((query) => {
      const start = process.cpuUsage();
      const { treelets, truncated } = retrieve(bank, query, options);
      const { user, system } = process.cpuUsage(start);
      return { ms: (user + system) / 1000, treelets: treelets.length, truncated };
    });
    const times = runs.map(({ ms }) => ms);
    const figures = [median(times), mean(times), quantile(times, 0.95), mean(runs.map(({ treelets }) => treelets))];
    return [
      name,
      ...figures.map((figure) => figure.toFixed(1)),
      `${runs.filter(({ truncated }) => truncated).length} of ${count}`,
    ];
  };

  const rows = [
    time("Inverted index alone", { lookup: "postings" }),
    time("Path-to-root array for pairs of words (the default)", {}),
    time("The default, with 500 treelets precomputed", {}, QUERIES, precomputeTreelets(open(), 500)),
    time("`--all`", { all: true }),
    time("`--max-size 5`", { maxSize: 5 }),
    time("`--gaps`", { gaps: true }, 12),
    time("`--tag upos`", { tag: "upos" }, 12),
  ];
  printTable(["Retrieval", "Median, ms", "Mean, ms", "95th percentile, ms", "Treelets", "Truncated"], rows);
}
