// How long the SQL of a query tree takes on a million rows, beside the SQL that a person would write.
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { openSource } from "@espalier/schema/node";
import { answerQuery } from "@espalier/sql";
import { Command } from "commander";
import { median } from "simple-statistics";
import { createMillion } from "./databases/million.ts";
import { QUERY_KINDS } from "./databases/query-kinds.ts";
import { haveSameRows } from "./databases/same-rows.ts";
import { runNode } from "./program.ts";
import { medianMs, printTable } from "./report.ts";

const MOST_AT_MEDIAN = 1.5;
const NEVER = 4;

const flags = new Command("query-speed")
  .option("--orders <n>", "how many orders the shop has", Number, 1_000_000)
  .option("--runs <n>", "how often to run each query", Number, 5)
  .option("--only <word>", "run only the kinds whose name holds this word", "")
  .option("--sql", "print the SQL of each tree")
  .option("--out <dir>", "where to keep the database", "out/query-speed")
  .parse()
  .opts();

mkdirSync(flags.out, { recursive: true });
const path = join(flags.out, "shop.sqlite");
createMillion(path, flags.orders);

/** From the start of Node to its end, with the schema read and the types judged. */
function firstAnswerMs(tree: string): number {
  const script = `
    import { openSource } from "@espalier/schema/node";
    import { answerQuery } from "@espalier/sql";
    const source = await openSource(process.argv[1]);
    await answerQuery(process.argv[2], source);
    await source.close();`;
  return runNode(["--input-type=module", "--eval", script, resolve(path), tree], { cwd: import.meta.dirname }).wallMs;
}

const source = await openSource(path, { timeLimitMs: 120_000, maxRows: Math.max(flags.orders, 100_000) });
const results = [];
for (const [kind, tree, sql] of QUERY_KINDS.filter(([kind]) => kind.includes(flags.only))) {
  const answer = await answerQuery(tree, source);
  const isSame = haveSameRows(answer, await source.rows(sql));
  if (flags.sql) console.error(`-- ${kind}\n${answer.sql}`);
  // Taking turns spreads a busy moment over all three.
  const works = [() => source.rows(answer.sql), () => source.rows(sql), () => answerQuery(tree, source)];
  const times: number[][] = works.map(() => []);
  for (let run = 0; run < flags.runs; run++) {
    for (const [at, work] of works.entries()) times[at].push(await medianMs(1, work));
  }
  const [ours, theirs, whole] = times.map((some) => median(some));
  const first = firstAnswerMs(tree);
  results.push({
    kind,
    rows: isSame ? answer.rows.length : "differ",
    ours,
    theirs,
    whole,
    first,
    ratio: ours / theirs,
  });
}
await source.close();

printTable(
  ["Kind", "Rows", "Our SQL, ms", "A person's, ms", "Ratio", "Whole answer, ms", "First answer, ms"],
  results.map(({ kind, rows, ours, theirs, ratio, whole, first }) => [
    kind,
    rows,
    ours.toFixed(0),
    theirs.toFixed(0),
    ratio.toFixed(2),
    whole.toFixed(0),
    first.toFixed(0),
  ]),
);
const ratios = results.map(({ ratio }) => ratio);
const [middle, worst] = [median(ratios), Math.max(...ratios)];
console.log(`\nThe ratio is ${middle.toFixed(2)} at the median, and ${worst.toFixed(2)} at worst.`);
if (middle > MOST_AT_MEDIAN || worst >= NEVER || results.some(({ rows }) => rows === "differ")) process.exitCode = 1;
