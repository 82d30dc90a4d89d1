// How long the shipped parser takes over a question, and to its first answer, as the number of columns grows.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Conversation, Interpreter } from "@espalier/dialogue";
import { loadModels } from "@espalier/dialogue/node";
import { openSource } from "@espalier/schema/node";
import { Random } from "@espalier/tensor";
import Sqlite from "better-sqlite3";
import { Command } from "commander";
import { median, quantile } from "simple-statistics";
import { createTables, TOWNS } from "./databases/made-up.ts";
import { PROGRAM, runNode } from "./program.ts";
import { medianMs, printTable } from "./report.ts";

const { columns } = new Command("asking-speed")
  .option("--columns <counts...>", "the sizes to try", ["100", "2000"])
  .parse()
  .opts<{ columns: string[] }>();

const COLUMNS_A_TABLE = 7;
const ROWS = 50;
const out = join(import.meta.dirname, "../../out/asking-speed");
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });

const rows = [];
for (const count of columns) {
  const db = join(out, `${count}.sqlite`);
  const sqlite = new Sqlite(db);
  const sizes = new Array(Math.ceil(Number(count) / COLUMNS_A_TABLE)).fill(ROWS);
  const nouns = sqlite.transaction(() => createTables(sqlite, sizes))();
  sqlite.close();
  const checks = nouns.slice(0, 100).flatMap((noun, at): [string, unknown][] => [
    [`How many ${noun}s are in York?`, ROWS / TOWNS.length],
    [`${noun} with the highest price`, `Lot ${at}x1`],
    [`What is the price of Lot ${at}x${ROWS - 7}?`, 7],
  ]);
  const asked = new Random(1).sample(checks, 40);
  const firstMs = await medianMs(5, () => runNode([PROGRAM, "ask", db, asked[0][0], "--json"]));
  const nodeMs = await medianMs(5, () => runNode(["--eval", ""]));

  const source = await openSource(db);
  const interpreter = new Interpreter(source, await loadModels());
  await interpreter.ready();
  let right = 0;
  const times: number[] = [];
  for (const [question, expected] of asked) {
    right += Number((await new Conversation(interpreter).ask(question)).answer?.[0]?.[0] === expected);
  }
  for (const [question] of asked) times.push(await medianMs(1, () => interpreter.interpret(question)));
  await source.close();
  rows.push([
    count,
    `${right}/${asked.length}`,
    ...[median(times), quantile(times, 0.95), firstMs, nodeMs].map((ms) => ms.toFixed(0)),
  ]);
}
printTable(
  ["Columns", "Right", "A question, median ms", "95th percentile", "First answer, ms", "Node alone, ms"],
  rows,
);
