import { deepStrictEqual } from "node:assert";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { formatShape } from "@espalier/treelets";
import type { Comparison, TreeletOptions } from "@espalier/treelets/study";
import { parse } from "csv-parse/sync";
import { runEspalier, runPeer } from "../program.ts";
import { printTable } from "../report.ts";
import type { Folders } from "../treelets/folders.ts";
import { timeCalls } from "./calls.ts";

const GENRES = ["academic", "conversation"];

/** Of our treelets. STARK's own limit would count the punctuation that it then leaves out. */
const MAX_SIZE = 100;

const PAGE = 50;

/** Our options, and the flags that make STARK's `config.ini` say the same. */
const SETTINGS: Record<string, readonly [ours: TreeletOptions, theirs: string]> = {
  "Complete, by UPOS (STARK's defaults)": [{ complete: true, subtypes: false }, ""],
  "Complete, by lemma, unordered, without punctuation": [
    { complete: true, label: "lemma", unordered: true, skip: ["punct"] },
    "--node_type lemma --label_subtypes yes --fixed no --ignored_labels punct",
  ],
  "2 to 3 words, by UPOS (our defaults)": [{}, "--complete no --size 2-3 --processing_size 1-3 --label_subtypes yes"],
};

const flagsFor = (options: TreeletOptions) =>
  Object.entries(options).map(([name, value]) => {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return typeof value === "boolean" ? `--${value ? "" : "no-"}${flag}` : `--${flag}=${value}`;
  });

/** Rewrites STARK's `DET <det NOUN >nmod (ADP <case NOUN)` as `NOUN(det<DET nmod>NOUN(case<ADP))`. */
function inOurNotation(tree: string, isOrdered: boolean): string {
  // Brackets with no space inside belong to a word, as in "(c)".
  const tokens: string[] = `(${tree})`.match(/(?:[^()\s]|\([^()\s]+\))+|[()]/g) ?? [];
  function read(): string {
    const label = tokens.shift() as string;
    if (label !== "(") return formatShape([{ column: "form", label, parent: -1 }]);
    const branches: string[] = [];
    let head = read();
    for (let arc = tokens.shift(); arc && arc !== ")"; arc = tokens.shift()) {
      const [side, next] = [arc[0], read()];
      branches.push(arc.slice(1) + side + (side === "<" ? head : next));
      if (side === "<") head = next;
    }
    return `${head}(${(isOrdered ? branches : branches.sort()).join(" ")})`;
  }
  return read();
}

/** STARK letters the words by their order, and starts again after Z. So only whether arcs cross can be read back. */
const crosses = (order = "") => [...order].some((letter, at) => letter.charCodeAt(0) - 65 !== at % 26);

/** STARK lists only what the first corpus has, and rounds its scores to two places. */
function checkCounts({ rows }: Comparison, table: string): number {
  const records: Record<string, string>[] = parse(readFileSync(table), { delimiter: "\t", columns: true });
  const theirs = records
    .filter((row) => Number(row["Number of nodes"]) <= MAX_SIZE)
    .map((row) => [
      inOurNotation(row.Tree, "Order" in row) + (crosses(row.Order) ? " order" : ""),
      row["Absolute frequency"],
      row["Absolute frequency in second treebank"],
      row.LL,
    ]);
  const ours = rows
    .filter(({ matches }) => matches > 0)
    .map((row) => [
      row.values[0].replace(/(?<= order)[ \d]+$/, ""),
      row.matches,
      row.referenceMatches,
      row.logLikelihood.toFixed(2),
    ]);
  const [ourLines, theirLines] = [ours, theirs].map((lines) => lines.map((line) => line.join(" ")).sort());
  const wrong = ourLines.findIndex((line, at) => line !== theirLines[at]);
  deepStrictEqual([ourLines[wrong], ours.length], [theirLines[wrong], theirs.length]);
  return theirs.length;
}

export function benchmarkStark({
  data,
  out,
  stark,
  python,
  runs,
}: Folders & { stark: string; python: string; runs: number }): void {
  mkdirSync(out, { recursive: true });
  const documents = gunzipSync(readFileSync(join(data, "coreference/gum/train.conllu.gz")))
    .toString()
    .split(/^(?=# newdoc)/m);
  const [files, table] = [GENRES.map((genre) => resolve(out, `${genre}.conllu`)), resolve(out, "stark.tsv")];
  for (const [at, file] of files.entries()) {
    writeFileSync(file, documents.filter((text) => text.includes(`# meta::genre = ${GENRES[at]}\n`)).join(""));
    runEspalier("treelets", "index", file, "--out", `${file}.db`);
  }

  const indexes = files.map((file) => `${file}.db`);
  const rows = Object.entries(SETTINGS).map(([name, [options, theirFlags]]) => {
    const starkFlags = [
      "--input",
      files[0],
      "--compare",
      files[1],
      "--output",
      table,
      ...theirFlags.split(" ").filter(Boolean),
    ];
    const runStark = (...flags: string[]) =>
      runPeer<{ workMs: number; processMs: number }>(python, "stark_compare.py", [stark, ...starkFlags, ...flags])
        .result;
    const compare = (...args: string[]) =>
      runEspalier<Comparison>("treelets", "compare", ...args, ...flagsFor(options));

    const [theirsInFull, oursInFull] = [runStark(), compare(...files, "--all")];
    const equalRows = checkCounts(oursInFull.results[0], table);
    const timings = Array.from({ length: runs }, () => {
      const theirs = runStark("--max_lines", String(PAGE));
      const { firstMs, laterMs } = timeCalls(indexes, "compareTreelets", { ...options, limit: PAGE });
      return [theirs.workMs, firstMs, laterMs, theirs.processMs, compare(...indexes, `--limit=${PAGE}`).wallMs];
    });
    const [workMs, firstMs, laterMs, processMs, ourProcessMs] = timings[0].map((_, at) =>
      Math.min(...timings.map((run) => run[at])),
    );
    return [
      name,
      equalRows,
      workMs.toFixed(0),
      beside(firstMs, workMs),
      beside(laterMs, workMs),
      beside(ourProcessMs, processMs),
      beside(oursInFull.wallMs, theirsInFull.processMs),
    ];
  });
  printTable(
    ["Treelets", "Equal rows", "STARK", "First call", "Later", "Start to exit", "All rows, from CoNLL-U"],
    rows,
  );
}

const beside = (ours: number, theirs: number) => `${ours.toFixed(0)} (${(theirs / ours).toFixed(1)}×)`;
