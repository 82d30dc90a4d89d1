// Time and memory to load a table file into a database, from a cold start, beside pandas and DuckDB.
import { execFileSync } from "node:child_process";
import { createWriteStream, mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { program } from "commander";
import { runNode, runPeer } from "./program.ts";
import { printTable } from "./report.ts";

const { rows, python, out } = program
  .option("--rows <n>", "rows of text; a workbook gets a tenth of them", Number, 1_000_000)
  .option("--python <program>", "a Python with pandas, openpyxl and duckdb, which also writes the workbook")
  .option("--out <dir>", "for the table files", "out/table-files")
  .parse()
  .opts();

const LOAD = `const { loadTableFiles } = await import("@espalier/schema/node"); await loadTableFiles(process.argv[1]);`;
const TO_WORKBOOK = "import pandas, sys; pandas.read_csv(sys.argv[1]).to_excel(sys.argv[2], index=False)";

function* orders(count: number, separator: string): Generator<string> {
  const cities = ["Oslo", "São Paulo", '"Washington, DC"'];
  yield `${["id", "customer", "city", "placed", "quantity", "price", "status", "note"].join(separator)}\n`;
  for (let id = 1; id <= count; id++) {
    const [customer, placed] = [`Customer ${(id * 7919) % 50_000}`, `2024-0${1 + (id % 9)}-1${id % 10}`];
    const price = (((id * 31) % 100_000) / 100).toFixed(2);
    const cells = [
      id,
      customer,
      cities[id % 3],
      placed,
      id % 17,
      price,
      id % 2 ? "paid" : "open",
      id % 5 ? "" : "rush",
    ];
    yield `${cells.join(separator)}\n`;
  }
}

async function written(name: string, count: number, separator: string): Promise<string> {
  await pipeline(orders(count, separator), createWriteStream(join(out, name)));
  return resolve(out, name);
}

const usage = (wallMs: number, megabytes: number) => `${(wallMs / 1000).toFixed(1)} s, ${Math.round(megabytes)} MB`;

function peerUsage(peer: string, path: string, count: number): string {
  if (!python || (peer === "duckdb" && path.endsWith(".xlsx"))) return "";
  const { result, wallMs } = runPeer<{ rows: number; megabytes: number }>(python, "table_load.py", [peer, path]);
  if (result.rows !== count) throw new Error(`${peer} loaded ${result.rows} rows of ${count}`);
  return usage(wallMs, result.megabytes);
}

mkdirSync(out, { recursive: true });
const files = [
  { kind: "CSV", count: rows, path: await written("orders.csv", rows, ",") },
  { kind: "TSV", count: rows, path: await written("orders.tsv", rows, "\t") },
];
if (python) {
  const [count, path] = [Math.ceil(rows / 10), resolve(out, "orders.xlsx")];
  execFileSync(python, ["-c", TO_WORKBOOK, await written("tenth.csv", count, ","), path]);
  files.push({ kind: "Excel", count, path });
}
printTable(
  ["file", "rows", "MB", "Espalier", "pandas, into SQLite", "DuckDB"],
  files.map(({ kind, count, path }) => {
    const { wallMs, megabytes } = runNode(["--input-type=module", "--eval", LOAD, path], { cwd: import.meta.dirname });
    const peers = ["pandas", "duckdb"].map((peer) => peerUsage(peer, path, count));
    return [kind, count, Math.round(statSync(path).size / 1e6), usage(wallMs, megabytes), ...peers];
  }),
);
