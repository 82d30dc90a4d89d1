// How long a search of the novels takes to show: in Chromium, through the API, and beside a slow request.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Found } from "@espalier/web";
import { program } from "commander";
import type { Page } from "playwright-core";
import { runEspalier } from "./program.ts";
import { medianMs, printTable } from "./report.ts";
import { withServer } from "./web/served.ts";

const RUNS = 3;
const CLIENTS = 50;
/** Between typing a request and pressing Search. */
const PAUSE_MS = 300;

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

if (!existsSync(index)) runEspalier("treelets", "index", join(data, "treebanks/novels"), "--out", index);

await withServer(["--index", index], measure);

async function measure(url: string, page: Page): Promise<void> {
  const search = async (request: string, signal?: AbortSignal): Promise<Found> =>
    (await fetch(`${url}/api/search?${new URLSearchParams({ request })}`, { signal })).json();
  await page.goto(`${url}/search`);
  const rows: (string | number)[][] = [];
  for (const [name, request] of Object.entries(REQUESTS)) {
    const { shown, complete } = await timeToShow(page, request);
    const api = await medianMs(RUNS, () => search(request));
    const command = await medianMs(1, () => runEspalier("treelets", "search", index, request, "--limit", "10"));
    rows.push([name, (await search(request)).matches, ...[shown, complete, api, command].map(Math.round)]);
  }

  const leaving = new AbortController();

  // Whenever the slow request ends, it is sent again.
  const keepBusy = (): Promise<unknown> => search(SLOW, leaving.signal).then(keepBusy);
  keepBusy().catch(() => {});
  for (const [at, request] of Object.values(REQUESTS).entries()) {
    rows[at].push((await timeToShow(page, request)).shown, Math.round(await medianMs(RUNS, () => search(request))));
  }
  leaving.abort();
  printTable(
    ["Request", "Matches", "Page shows", "All ten trees", "API", "Command line", "Page, busy", "API, busy"],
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

/** From pressing Search until the page is painted with the trees that are in view, and until it has all ten. */
async function timeToShow(page: Page, request: string): Promise<{ shown: number; complete: number }> {
  const editor = page.getByLabel("Request");
  if ((await editor.inputValue()) !== request)
    await Promise.all([page.waitForResponse(/api\/check/), editor.fill(request)]);
  await setTimeout(PAUSE_MS);
  return page.evaluate(async () => {
    const start = performance.now();
    const times: number[] = [];
    document.querySelector(".editor")?.closest("form")?.requestSubmit();
    for (const selector of ['[aria-busy="true"]', '[aria-busy="false"] .hits svg', ".hits li:nth-child(10) svg"]) {
      while (!document.querySelector(selector)) {
        await new Promise((resolve) => {
          const changes = { subtree: true, childList: true };
          new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(document, changes);
        });
      }
      // A message that is posted in a frame arrives once the frame is painted.
      const { port1, port2 } = new MessageChannel();
      if (selector.includes("svg")) {
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          requestAnimationFrame(() => port2.postMessage(null));
        });
      }
      times.push(performance.now() - start);
    }
    return { shown: Math.round(times[1]), complete: Math.round(times[2]) };
  });
}
