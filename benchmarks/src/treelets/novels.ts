import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { formatConllu, parseConllu } from "@espalier/trees";
import { median, quantile, sum } from "simple-statistics";
import { runEspalier } from "../program.ts";
import { printTable } from "../report.ts";
import { REQUESTS, writeRequests } from "./ewt.ts";
import type { Folders } from "./folders.ts";

type Sizes = Folders & { readonly copies: readonly number[] };

const PARTS = [1, 2, 3, 4, 5].map((part) => `part${part}.conllu.gz`);
const QUERIES = 500;
const SELECTIVE = 'pattern { V [lemma="whisper"]; V -[obj]-> O }';

export const indexPath = (out: string, copies: number) => join(out, `novels-${copies}.db`);

function writeQueries(path: string, conllu: string): void {
  const sentences = parseConllu(conllu).filter(({ words }) => words.length >= 10 && words.length <= 70);
  const chosen = Array.from({ length: QUERIES }, (_, at) => sentences[Math.floor((at * sentences.length) / QUERIES)]);
  writeFileSync(path, chosen.map(formatConllu).join(""));
}

export function indexNovels({ data, out, copies }: Sizes): void {
  mkdirSync(out, { recursive: true });
  const files = PARTS.map((part) => join(data, "treebanks/novels", part));
  // The last book gives the unseen queries, and the one before it those that are in the index.
  const books = gunzipSync(readFileSync(files.pop() as string))
    .toString()
    .split(/^(?=# newdoc)/m);
  writeQueries(join(out, "unseen.conllu"), books.pop() as string);
  writeQueries(join(out, "indexed.conllu"), books[books.length - 1]);
  const shortened = join(out, "last-part.conllu.gz");
  writeFileSync(shortened, gzipSync(books.join(""), { level: 1 }));

  const rows = copies.map((count) => {
    const [folder, index] = [join(out, "copies"), indexPath(out, count)];
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (let copy = 0; copy < count; copy++) {
      for (const [at, file] of [...files, shortened].entries())
        copyFileSync(file, join(folder, `${copy}-${PARTS[at]}`));
    }
    rmSync(index, { force: true });
    const { results, cpuSeconds, megabytes } = runEspalier<{ nodes: number }>(
      "treelets",
      "index",
      folder,
      "--out",
      index,
      "--keep-copies",
    );
    rmSync(folder, { recursive: true });
    return [results[0].nodes, cpuSeconds.toFixed(1), megabytes.toFixed(0), (statSync(index).size / 1e6).toFixed(0)];
  });
  printTable(["Words", "CPU seconds", "Peak memory, MB", "Index, MB"], rows);
}

export function queryNovels({ out, copies }: Sizes): void {
  const columns = copies.map((count) => {
    const index = indexPath(out, count);
    const selective = median([1, 2, 3].map(() => runEspalier("treelets", "search", index, SELECTIVE).wallMs));
    const counted = runEspalier<{ ms: number }>(
      "treelets",
      "search",
      index,
      "--requests",
      writeRequests(out, 2),
      "--count",
    );
    const figures: Record<string, string> = {
      "A selective request with its hits, from start to exit, ms": selective.toFixed(0),
      "Counting the EWT requests, median of second runs, ms": median(
        counted.results.slice(REQUESTS.length).map(({ ms }) => ms),
      ).toFixed(1),
    };
    for (const name of ["unseen", "indexed"]) {
      const { results, megabytes } = runEspalier<{ ms: number; truncated: boolean }>(
        "treelets",
        "retrieve",
        index,
        join(out, `${name}.conllu`),
      );
      const times = results.map(({ ms }) => ms);
      figures[`Maximal treelets, ${name}: median, ms`] = median(times).toFixed(1);
      figures[`Maximal treelets, ${name}: 99th percentile, ms`] = quantile(times, 0.99).toFixed(1);
      figures[`Maximal treelets, ${name}: first query, ms`] = times[0].toFixed(0);
      figures[`Maximal treelets, ${name}: truncated`] =
        `${sum(results.map(({ truncated }) => Number(truncated)))} of ${results.length}`;
      figures["Peak memory of retrieval, MB"] = megabytes.toFixed(0);
    }
    return figures;
  });
  printTable(
    ["", ...copies.map((count) => `× ${count}`)],
    Object.keys(columns[0]).map((name) => [name, ...columns.map((figures) => figures[name])]),
  );
}
