// Whether each question about Chinook, written as a query tree, gives the reference's rows on each engine.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openSource } from "@espalier/schema/node";
import { answerQuery } from "@espalier/sql";
import Sqlite from "better-sqlite3";
import { Command } from "commander";
import { copyToDuckDb, copyToPostgres } from "./databases/copies.ts";
import { haveSameRows } from "./databases/same-rows.ts";
import { printTable } from "./report.ts";

const TREES: Readonly<Record<string, string>> = {
  "What's Frank Harris's email?": '(query (show Customer.Email) (where (= Customer "Frank Harris")))',
  "phone number for Helena Holy": '(query (show Customer.Phone) (where (= Customer "Helena Holý")))',
  "who is the support rep for Mark Taylor": '(query (show Employee) (where (= Customer "Mark Taylor")))',
  "Who reports to Nancy Edwards?":
    '(query (show Employee) (where (= (via Employee.ReportsTo Employee) "Nancy Edwards")))',
  "show me invoice 98": "(query (show Invoice.InvoiceId Invoice.InvoiceDate Invoice.Total) (where (= Invoice 98)))",
  "albums by Led Zeppelin": '(query (show Album) (where (= Artist "Led Zeppelin")))',
  "Which tracks are on the Grunge playlist?": '(query (show Track) (where (= Playlist "Grunge")))',
  "customers in Brazil": '(query (show Customer) (where (= Customer.Country "Brazil")))',
  "invoices over $20": "(query (show Invoice) (where (> Invoice.Total 20)))",
  "List all tracks longer than 30 minutes": "(query (show Track) (where (> Track.Milliseconds (* 30 60000))))",
  "which employees were hired in 2003?": "(query (show Employee) (where (= Employee.HireDate 2003)))",
  "customers with a gmail address": '(query (show Customer) (where (contains Customer.Email "gmail")))',
  "Which artists don't have any albums?": "(query (show Artist) (where (not (has Album))))",
  "Which customers haven't bought anything in 2025?":
    "(query (show Customer) (where (not (has Invoice (= Invoice.InvoiceDate 2025)))))",
  "How many customers do we have?": "(query (show (count Customer)))",
  "number of invoices in 2023": "(query (show (count Invoice)) (where (= Invoice.InvoiceDate 2023)))",
  "how many tracks have no composer": "(query (show (count Track)) (where (missing Track.Composer)))",
  "How many tracks have never been sold?": "(query (show (count Track)) (where (not (has InvoiceLine))))",
  "customers per country": "(query (show Customer.Country (count Customer)) (by Customer.Country))",
  "number of tracks by genre": "(query (show Genre (count Track)) (by Genre))",
  "average invoice total by country":
    "(query (show Invoice.BillingCountry (avg Invoice.Total)) (by Invoice.BillingCountry))",
  "How many customers does each sales agent look after?":
    '(query (show Employee (count Customer)) (where (= Employee.Title "Sales Support Agent")) (by Employee))',
  "What is the average track length for each genre?": "(query (show Genre (avg Track.Milliseconds)) (by Genre))",
  "Which artist has the most albums?": "(query (show Artist) (most (count Album)))",
  "10 longest tracks": "(query (show Track) (order (desc Track.Milliseconds)) (limit 10))",
  "What was our biggest invoice ever?": "(query (show Invoice) (most Invoice.Total))",
  "best selling genre": "(query (show Genre) (most (sum InvoiceLine.Quantity)))",
  "top 5 customers by revenue": "(query (show Customer) (order (desc (sum Invoice.Total))) (limit 5))",
  "total sales": "(query (show (sum Invoice.Total)))",
  "What was our revenue in 2024?": "(query (show (sum Invoice.Total)) (where (= Invoice.InvoiceDate 2024)))",
  "sales by country": "(query (show Invoice.BillingCountry (sum Invoice.Total)) (by Invoice.BillingCountry))",
  "How much has Leonie Köhler spent with us?":
    '(query (show (sum Invoice.Total)) (where (= Customer "Leonie Köhler")))',
  "Which 3 artists bring in the most money?":
    "(query (show Artist) (order (desc (sum (* InvoiceLine.UnitPrice InvoiceLine.Quantity)))) (limit 3))",
  "total invoice amount per support rep":
    "(query (show Employee (sum Invoice.Total)) (where (has Customer)) (by Employee))",
  "monthly revenue for 2025":
    "(query (show (month Invoice.InvoiceDate) (sum Invoice.Total)) (where (= Invoice.InvoiceDate 2025)) (by (month Invoice.InvoiceDate)))",
  "invoices per year": "(query (show (year Invoice.InvoiceDate) (count Invoice)) (by (year Invoice.InvoiceDate)))",
  "How many invoices did we issue each month in 2024?":
    "(query (show (month Invoice.InvoiceDate) (count Invoice)) (where (= Invoice.InvoiceDate 2024)) (by (month Invoice.InvoiceDate)))",
  "sales in Q1 2025": '(query (show (sum Invoice.Total)) (where (= Invoice.InvoiceDate "2025-Q1")))',
  "What percentage of our customers are in the USA?":
    '(query (show (share (count Customer (where (= Customer.Country "USA"))))))',
  "share of revenue from Rock":
    '(query (show (share (sum (* InvoiceLine.UnitPrice InvoiceLine.Quantity) (where (= Genre "Rock"))))))',
  "average number of tracks per album": "(query (show (avg (count Track) (per Album))))",
  "What's the average spend per customer?": "(query (show (avg (sum Invoice.Total) (per Customer))))",
  "how many custmers in canada": '(query (show (count Customer)) (where (= Customer.Country "Canada")))',
  "albums by Metalica": '(query (show Album) (where (= Artist "Metallica")))',
  "How many songs do we have by U2?": '(query (show (count Track)) (where (= Artist "U2")))',
  "list our German clients": '(query (show Customer) (where (= Customer.Country "Germany")))',
  "how many customers in the UK": '(query (show (count Customer)) (where (= Customer.Country "United Kingdom")))',
};

const flags = new Command("chinook-trees")
  .requiredOption("--data <dir>", "the folder that holds databases/chinook.sqlite")
  .option("--postgres <url>", "a PostgreSQL server on which to make a database for the run")
  .option("--out <dir>", "where to keep the DuckDB copy", "out/chinook-trees")
  .parse()
  .opts();

const path = join(flags.data, "databases/chinook.sqlite");
const sqlite = new Sqlite(path, { readonly: true });
const questions = readFileSync(join(import.meta.dirname, "databases/chinook.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line): { question: string; sql: string | null } => JSON.parse(line))
  .flatMap(({ question, sql }) => (sql ? [{ question, rows: sqlite.prepare<[], unknown[]>(sql).raw().all() }] : []));

const results: string[][] = [];
async function score(location: string): Promise<void> {
  const source = await openSource(location);
  let right = 0;
  for (const { question, rows } of questions) {
    const answer = await answerQuery(TREES[question], source).catch((error: Error) => error);
    if (!(answer instanceof Error) && haveSameRows(answer, rows)) right++;
    else console.error(`${source.engine}: ${question}\n  ${answer instanceof Error ? answer.message : answer.sql}`);
  }
  await source.close();
  results.push([source.engine, `${right}/${questions.length}`]);
  if (right < questions.length) process.exitCode = 1;
}

await score(path);
if (flags.postgres) await copyToPostgres(sqlite, flags.postgres, score);
else console.error("PostgreSQL is left out. Name a server with --postgres.");
mkdirSync(flags.out, { recursive: true });
await score(await copyToDuckDb(sqlite, join(flags.out, "chinook.duckdb")));
printTable(["Engine", "Right"], results);
