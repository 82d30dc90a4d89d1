// What finding a question's values costs on a large shop, beside a scan in SQL and SQLite's full-text search.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { ValueIndex } from "@espalier/schema";
import { openSource } from "@espalier/schema/node";
import { answerQuery } from "@espalier/sql";
import { Random } from "@espalier/tensor";
import Sqlite from "better-sqlite3";
import { Command } from "commander";
import { quantile } from "simple-statistics";
import { createMillion, customerName, orderReference, productName } from "./databases/million.ts";
import { percentOf, printTable } from "./report.ts";

const flags = new Command("values")
  .option("--orders <n>", "how many orders the shop has", Number, 1_000_000)
  .option("--questions <n>", "how many questions of each kind", Number, 20)
  .option("--out <dir>", "where to keep the database", "out/values")
  .parse()
  .opts();

const COLUMNS =
  "countries.name customers.name customers.email customers.segment categories.name products.name orders.reference orders.status"
    .split(" ")
    .map((name) => name.split("."));
/** A value counts as found if it is among this many. */
const TOP = 5;

mkdirSync(flags.out, { recursive: true });
const path = join(flags.out, "shop.sqlite");
createMillion(path, flags.orders);

const random = new Random(1);
const customer = () => customerName(1 + random.int(flags.orders / 10));
const asking = (value: string, typed = value) => ({
  value,
  question: `What was the total for ${typed} in the last year?`,
});
const edited =
  (edit: (name: string) => string) =>
  (name = customer()) =>
    asking(name, edit(name));
const KINDS = {
  "As stored": () => asking([customer(), productName(1 + random.int(5000)), "Sweden"][random.int(3)]),
  "A reference code": () => asking(orderReference(1 + random.int(flags.orders))),
  "No capitals or accents": edited((name) => name.toLowerCase().replace("é", "e")),
  "A letter dropped": edited((name) => name.replace(/.(..)$/, "$1")),
};
const cases = Object.values(KINDS).map((make) => Array.from({ length: flags.questions }, () => make()));

async function timed<Result>(work: () => Result | Promise<Result>): Promise<[ms: number, result: Result]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

async function measure(name: string, buildMs: number, find: (question: string) => string[] | Promise<string[]>) {
  const [times, shares] = [[] as number[], [] as string[]];
  for (const ofKind of cases) {
    const found: boolean[] = [];
    for (const { question, value } of ofKind) {
      const [ms, values] = await timed(() => find(question));
      times.push(ms);
      found.push(values.slice(0, TOP).includes(value));
    }
    shares.push(percentOf(found, Boolean));
  }
  return [name, buildMs.toFixed(0), ...quantile(times, [0.5, 0.95]).map((ms) => ms.toFixed(1)), ...shares];
}

setFlagsFromString("--expose-gc");
async function heldMegabytes(): Promise<number> {
  // Typed arrays are freed only after a first collection has found them dead.
  for (let round = 0; round < 2; round++)
    await new Promise((done) => setTimeout(done, 50)).then(runInNewContext("() => gc()"));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

const before = await heldMegabytes();
const start = performance.now();
const source = await openSource(path);
const index = new ValueIndex(source);
const [{ values }] = await index.lookUp(`How many orders has ${customer()} placed?`);
const lookedUp = performance.now() - start;
await answerQuery(`(query (show (count orders)) (where (= customers "${values[0]}")))`, source);
const answered = performance.now() - start;
await index.ready();
const built = performance.now() - start;
const megabytes = (await heldMegabytes()) - before;
const lookUp = async (question: string) => (await index.lookUp(question)).map((match) => match.values[0]);
const rows = [await measure("`ValueIndex`", built, lookUp)];

const sqlite = new Sqlite(path);
const write = sqlite.prepare(
  "INSERT INTO customers (name, email) VALUES ('New ' || hex(randomblob(4)), 'new@example.com')",
);
const busy: number[] = [];
for (const { question } of cases[0]) {
  write.run();
  busy.push((await timed(() => index.lookUp(question)))[0]);
}
await source.close();

const inSpans = ([table, column]: string[]) =>
  `SELECT DISTINCT ${column} FROM ${table} WHERE ${column} COLLATE NOCASE IN (SELECT value FROM json_each(:spans))`;
const scan = sqlite.prepare(COLUMNS.map(inSpans).join(" UNION ALL ")).pluck();
rows.push(
  await measure("A scan in SQL", 0, (question) => {
    const words = question.match(/[^\s?]+/g) ?? [];
    const spans = words.flatMap((_, at) => [1, 2, 3].map((length) => words.slice(at, at + length).join(" ")));
    return scan.all({ spans: JSON.stringify(spans) }) as string[];
  }),
);

const fill = COLUMNS.map(([table, column]) => `INSERT INTO texts SELECT DISTINCT ${column} FROM ${table}`).join(";");
const [filled] = await timed(() =>
  sqlite.exec(`ATTACH ':memory:' AS held; CREATE VIRTUAL TABLE held.texts USING fts5(text); BEGIN; ${fill}; COMMIT`),
);
const search = sqlite.prepare(`SELECT text FROM texts WHERE texts MATCH ? ORDER BY rank LIMIT ${TOP}`).pluck();
const phrasesOf = (question: string) => question.match(/[^\s?]+/g)?.map((word) => `"${word}"`) ?? [];
rows.push(await measure("SQLite FTS5", filled, (question) => search.all(phrasesOf(question).join(" OR ")) as string[]));
const pages = (name: string) => sqlite.pragma(`held.page_${name}`, { simple: true }) as number;

printTable(
  ["", "Build, ms", "Median, ms", "95th percentile, ms", ...Object.keys(KINDS).map((kind) => `${kind}, %`)],
  rows,
);
console.log();
printTable(
  ["First look-up, ms", "First answer, ms", "Look-up after a write, ms", "Memory, MB", "FTS5's memory, MB"],
  [[lookedUp, answered, quantile(busy, 0.5), megabytes, (pages("count") * pages("size")) / 2 ** 20].map(Math.round)],
);
sqlite.close();
