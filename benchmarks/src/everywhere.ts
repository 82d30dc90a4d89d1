import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { writeInputs } from "./everywhere/inputs.ts";
import { JOBS } from "./everywhere/jobs.js";
import { type Times, timeJob } from "./everywhere/timing.ts";
import { printTable } from "./report.ts";

const { data, only, reuse } = new Command("everywhere")
  .description("time each command at a usual size and at ten times that, through the CLI, the library and the page")
  .requiredOption("--data <dir>")
  .option("--only <pattern>", "the rows to run, as a regular expression", "")
  .option("--reuse", "keep the inputs that an earlier run wrote to out/everywhere")
  .parse()
  .opts<{ data: string; only: string; reuse?: boolean }>();

const SCALES = [1, 10];
const OUT = resolve("out/everywhere");
const folderOf = (scale: number) => join(OUT, String(scale));

const rounded = (seconds: number) => seconds.toFixed(seconds < 1 ? 2 : 1);
const growth = (times: readonly (Times | undefined)[], kind: keyof Times) =>
  times.flatMap((each) => (each ? rounded(each[kind]) : [])).join("→");

const names = Object.keys(JOBS).filter((name) => new RegExp(only).test(name));
if (names.length === 0) throw new Error(`No row matches ${only}. The rows are: ${Object.keys(JOBS).join("; ")}`);
for (const scale of SCALES) {
  if (!reuse || !existsSync(folderOf(scale))) await writeInputs(data, folderOf(scale), scale);
}

const rows = [];
for (const name of names) {
  const row = [name];
  for (const way of ["cli", "library", "page"] as const) {
    const times = [];
    for (const scale of SCALES) times.push(await timeJob(name, way, folderOf(scale)));
    const [wall, cpu] = [growth(times, "wall"), growth(times, "cpu")];
    if (wall) console.error(`${name}, ${way}: ${wall} s, with ${cpu} s of CPU`);
    row.push(...(way === "cli" ? [wall, cpu] : [wall]));
  }
  rows.push(row);
}
printTable(["Command", "CLI", "CPU", "Library", "Page"], rows);
