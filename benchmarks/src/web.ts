// How long a search of the novels takes to show: in Chromium, through the API, and beside a slow request.
import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import type { Found } from "@espalier/web";
import { program } from "commander";
import type { Page } from "playwright-core";
import { median } from "simple-statistics";
import { medianMs, printTable } from "./report.ts";
import { startChromium } from "./web/chromium.ts";

const ESPALIER = join(import.meta.dirname, "../../apps/cli/bin/espalier.js");
const RUNS = 3;
const CLIENTS = 50;

const REQUESTS = {
  "A lemma with its object": 'pattern { V [lemma="give"]; V -[obj]-> O }',
  "Subject, verb, object": "pattern { V [upos=VERB]; V -[nsubj]-> S; V -[obj]-> O }",
  "Passives with no agent": "pattern { V -[nsubj:pass]-> S } without { V -[obl:agent]-> A }",
  "Adjective after its noun": "pattern { N [upos=NOUN]; N -[amod]-> A; N << A }",
  "A regular expression": 'pattern { X [form=re".*ness"] }',
  "Every word": "pattern { X [upos] }",
};
const SLOW = "pattern { A []; B []; C []; D []; E [] }";

const { data, index } = program
  .requiredOption("--data <dir>", "the folder that holds treebanks/novels")
  .option("--index <file>", "the index, which is built if it is missing", "out/web/novels.db")
  .parse()
  .opts<{ data: string; index: string }>();

const espalier = (...args: string[]) => execFileSync(process.execPath, [ESPALIER, ...args], { stdio: "pipe" });
if (!existsSync(index)) espalier("treelets", "index", join(data, "treebanks/novels"), "--out", index);

const browser = await startChromium();
const server = spawn(process.execPath, [ESPALIER, "serve", "--index", index, "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
try {
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  await measure(line.split(" ").at(-1), browser.page);
} finally {
  server.kill();
  await browser.close();
}

async function measure(url: string, page: Page): Promise<void> {
  const search = async (request: string, signal?: AbortSignal): Promise<Found> =>
    (await fetch(`${url}/api/search?${new URLSearchParams({ request })}`, { signal })).json();
  await page.goto(`${url}/search`);
  const rows: (string | number)[][] = [];
  for (const [name, request] of Object.entries(REQUESTS)) {
    const [first, ...again] = await timesToShow(page, request, 1 + RUNS);
    const api = await medianMs(RUNS, () => search(request));
    const command = await medianMs(1, () => espalier("treelets", "search", index, request, "--limit", "10"));
    rows.push([name, (await search(request)).matches, ...[first, median(again), api, command].map(Math.round)]);
  }

  const leaving = new AbortController();

  // Whenever the slow request ends, it is sent again.
  const keepBusy = (): Promise<unknown> => search(SLOW, leaving.signal).then(keepBusy);
  keepBusy().catch(() => {});
  for (const [at, request] of Object.values(REQUESTS).entries()) {
    const [ms] = await timesToShow(page, request, 1);
    rows[at].push(Math.round(ms));
  }
  leaving.abort();
  printTable(
    ["Request", "Matches", "Page, first", "Page, again", "API", "Command line", "Page, beside a slow one"],
    rows,
  );

  await setTimeout(2000);
  const requests = Object.values(REQUESTS);
  let right = 0;
  const client = async (_: unknown, at: number) => {
    const { matches } = await search(requests[at % requests.length]);
    if (matches === rows[at % requests.length][1]) right++;
  };
  const ms = await medianMs(1, () => Promise.all(Array.from({ length: CLIENTS }, client)));
  console.log(`\n${CLIENTS} clients at once: ${right} right counts, all within ${Math.round(ms)} ms`);
}

/** From pressing Search until the frame with the new trees has been painted. The editor's own check has ended by then. */
async function timesToShow(page: Page, request: string, runs: number): Promise<number[]> {
  await Promise.all([page.waitForResponse(/api\/check/), page.getByLabel("Request").fill(request)]);
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const time = page.evaluate(async () => {
      const start = performance.now();
      document.querySelector(".editor")?.closest("form")?.requestSubmit();
      for (const selector of ['.loaded[aria-busy="true"]', '.loaded[aria-busy="false"] .hits svg']) {
        while (!document.querySelector(selector)) {
          await new Promise((resolve) => {
            new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(document, {
              subtree: true,
              childList: true,
            });
          });
        }
      }
      await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve)));
      return performance.now() - start;
    });
    times.push(await time);
  }
  return times;
}
