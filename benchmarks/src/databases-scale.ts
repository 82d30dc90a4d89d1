// What `espalier init` and a question cost on a database of many tables, and on one of many rows.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { init } from "@espalier/pipeline/init";
import { openTrained } from "@espalier/pipeline/trained";
import { Random } from "@espalier/tensor";
import Sqlite from "better-sqlite3";
import { Command, Option } from "commander";
import { createTables, TOWNS } from "./databases/made-up.ts";
import { printTable } from "./report.ts";

const flags = new Command("databases-scale")
  .addOption(new Option("--shape <name>", "what there is much of").choices(["tables", "rows"]).makeOptionMandatory())
  .option("--size <n>", "how many (default: 100 tables, or a million rows)", Number)
  .option("--examples <n>", "how many examples to make", Number)
  .option("--threads <n>", "threads to train on", Number)
  .option("--out <dir>", "where to keep the database and model", "out/databases-scale")
  .parse()
  .opts();

const sizes = flags.shape === "tables" ? new Array(flags.size ?? 100).fill(50) : [100, flags.size ?? 1e6];
const out = join(flags.out, flags.shape);
const db = join(out, "scale.sqlite");
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
const sqlite = new Sqlite(db);
const nouns = sqlite.transaction(() => createTables(sqlite, sizes))();
sqlite.close();

const [start, cpu] = [performance.now(), process.cpuUsage()];
const { model, views, columns } = await init({ db, out, examples: flags.examples, threads: flags.threads });
const [wall, used] = [(performance.now() - start) / 1e3, process.cpuUsage(cpu).user / 1e6];
const peak = process.resourceUsage().maxRSS / 1024;

const pipeline = await openTrained({ db, model, views });
const checks = [...nouns.entries()]
  .slice(flags.shape === "rows" ? -1 : 0)
  .flatMap(([at, noun]): [string, unknown][] => [
    [`How many ${noun}s are in York?`, sizes[at] / TOWNS.length],
    [`What is the name of the ${noun} with the highest price?`, `Lot ${at}x1`],
    [`What is the price of Lot ${at}x${sizes[at] - 7}?`, 7],
  ]);
const asked = new Random(1).sample(checks, 30);
const asking = performance.now();
let right = 0;
for (const [question, expected] of asked) {
  const [{ answer, reason }] = await pipeline.ask(question);
  if (JSON.stringify(answer) === JSON.stringify([[expected]])) right++;
  else console.error(`${question} ${reason ?? answer}`);
}
const each = (performance.now() - asking) / asked.length;
await pipeline.close();

printTable(
  ["Tables", "Columns", "Rows", "init, s", "init, CPU s", "Peak memory, MB", "Questions right", "A question, ms"],
  [
    [
      sizes.length,
      columns,
      sizes.reduce((sum, rows) => sum + rows),
      wall.toFixed(0),
      used.toFixed(0),
      peak.toFixed(0),
      `${right}/${asked.length}`,
      each.toFixed(0),
    ],
  ],
);
