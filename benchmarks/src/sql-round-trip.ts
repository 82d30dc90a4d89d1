// How many of people's SQL queries become a query tree that gives the same rows.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sourceOver } from "@espalier/schema";
import { connectionTo, type PublicCorpus, publicSets, runReference } from "@espalier/training/questions";
import { Command } from "commander";
import { percentOf, printTable } from "./report.ts";
import { compiles, KINDS, type Outcome, roundTrip } from "./sql-round-trip/outcomes.ts";

const CORPORA: readonly PublicCorpus[] = ["spider", "sparc", "cosql", "bird"];

const SETTINGS = {
  stored: { asStored: true, byRowsAlone: false },
  "by-rows": { asStored: true, byRowsAlone: true },
  inferred: { asStored: false, byRowsAlone: false },
};
type Setting = keyof typeof SETTINGS;

const flags = new Command("sql-round-trip")
  .requiredOption("--data <dir>", "the folder that holds text-to-sql/")
  .option("--only <corpora...>", "the corpora to use", [...CORPORA])
  .option("--settings <names...>", "the settings to use", Object.keys(SETTINGS))
  .option("--every <n>", "use only every nth query", Number, 1)
  .option("--list", "print each distinct query with its outcome")
  .parse()
  .opts<{ data: string; only: PublicCorpus[]; settings: Setting[]; every: number; list?: boolean }>();

const folder = join(flags.data, "text-to-sql");
const scratch = mkdtempSync(join(tmpdir(), "sql-round-trip-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

async function measure(corpus: PublicCorpus, setting: Setting): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const set of publicSets(folder, corpus)) {
    const { db, dialogues } = set;
    const queries = dialogues.flat().flatMap(({ sql, isMasked }) => (sql && !isMasked ? sql : []));
    const connection = connectionTo(set, scratch);
    const source = sourceOver(connection, SETTINGS[setting]);
    const known = new Map<string, Outcome>();
    for (const written of queries.filter((_, index) => index % flags.every === 0)) {
      const { sql, rows } = (await runReference(written, connection)) ?? {};
      if (!sql || !rows || (rows.length === 0 && corpus !== "bird")) continue;
      const outcome =
        known.get(sql) ??
        (await (corpus === "bird" ? compiles(sql, source) : roundTrip(sql, rows, source, SETTINGS[setting])));
      if (flags.list && !known.has(sql))
        console.log([outcome.kind, db, sql.replace(/\s+/g, " "), outcome.detail].join("\t"));
      known.set(sql, outcome);
      outcomes.push(outcome);
    }
    await source.close();
  }
  return outcomes;
}

const rows = [];
for (const corpus of flags.only) {
  // With no rows there is nothing to compare, and no type to infer.
  for (const setting of corpus === "bird" ? (["stored"] as const) : flags.settings) {
    const outcomes = await measure(corpus, setting);
    rows.push([
      corpus,
      setting,
      outcomes.length,
      ...KINDS.map((kind) => percentOf(outcomes, (each) => each.kind === kind)),
    ]);
  }
}
printTable(["Corpus", "Setting", "Queries", ...KINDS.map((kind) => `${kind}, %`)], rows);
