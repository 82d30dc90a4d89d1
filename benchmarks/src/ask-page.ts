// How long an answer takes to paint with its chart, and how smoothly a table of 100,000 rows scrolls.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { program } from "commander";
import type { Page } from "playwright-core";
import { median, quantile } from "simple-statistics";
import { printTable } from "./report.ts";
import { childrenCpuMs } from "./web/cpu.ts";
import { withServer } from "./web/served.ts";

const RUNS = 3;
const ROWS = 100_000;
const FRAMES = 180;
/** Between typing a question and pressing Enter. */
const PAUSE_MS = 300;
const QUESTIONS = ["What is the total of invoices per month?", "Which 10 artists have the most albums?"];
const LISTING = { utterance: "Show all the readings", form: "(query (show readings.*))" };

const { data } = program
  .requiredOption("--data <dir>", "the folder that holds databases/chinook.sqlite")
  .parse()
  .opts<{ data: string }>();

const uploads = mkdtempSync(join(tmpdir(), "espalier-uploads-"));
await withServer(["--db", join(data, "databases/chinook.sqlite"), "--uploads", uploads], async (url, page) => {
  page.setDefaultTimeout(300_000);
  await page.goto(url);
  await page.locator(".asking .chips button").first().waitFor();
  const rows = [];
  for (const question of QUESTIONS) {
    const times = [];
    for (let run = 0; run <= RUNS; run++) times.push(await timeToPaint(page, question, ".chart svg"));
    const [first, ...later] = times;
    rows.push([
      question,
      first.wall,
      Math.min(...later.map(({ wall }) => wall)),
      first.cpu,
      median(later.map(({ cpu }) => cpu)),
    ]);
  }
  printTable(["Question", "First time", `Best of ${RUNS} more`, "CPU, first time", "CPU, median"], rows);

  const lines = Array.from({ length: ROWS }, (_, at) => `${at},Station ${at % 97},2024-03-1${at % 10},${at / 8}\n`);
  const buffer = Buffer.from(`id,station,taken,level\n${lines.join("")}`);
  await page.locator("[type=file]").setInputFiles({ name: "readings.csv", mimeType: "text/csv", buffer });
  await page.locator(".chips button", { hasText: "readings" }).first().waitFor();
  await fetch(`${url}/api/teach`, { method: "POST", body: JSON.stringify({ ...LISTING, source: "readings.csv" }) });
  const { wall, cpu } = await timeToPaint(page, LISTING.utterance, "table.long");
  console.log(`\n${ROWS} rows paint in ${wall} ms, with ${cpu} ms of CPU\n`);
  const speeds = { "A wheel, 100 px a frame": 100, "The scroll bar, 500 rows a frame": 17_000 };
  const scrolls = [];
  for (const [name, step] of Object.entries(speeds)) {
    const before = childrenCpuMs();
    const gaps = await frameGaps(page, step);
    scrolls.push([name, ...[...quantile(gaps, [0.5, 0.95]), (childrenCpuMs() - before) / FRAMES].map(Math.round)]);
  }
  printTable(["Scrolling", "Median frame", "95th percentile", "CPU a frame"], scrolls);
}).finally(() => rmSync(uploads, { recursive: true }));

/** From the key's own time stamp until a frame with `selector` has been painted, in a new dialogue. */
async function timeToPaint(page: Page, question: string, selector: string) {
  for (const button of await page.getByRole("button", { name: "New dialogue" }).all()) await button.click();
  await page.getByLabel("Question", { exact: true }).fill(question);
  const timing = page.evaluate(async (wanted) => {
    const key = await new Promise<Event>((resolve) => addEventListener("keydown", resolve, { once: true }));
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => document.querySelector(wanted) && resolve(observer.disconnect()));
      observer.observe(document, { subtree: true, childList: true });
    });
    // A task that is queued in a frame runs once the frame is painted.
    await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve)));
    return Math.round(performance.now() - key.timeStamp);
  }, selector);
  // The page runs its calls in order, so after this one the listener is in place.
  await page.evaluate(() => undefined);
  await setTimeout(PAUSE_MS);
  const before = childrenCpuMs();
  await page.keyboard.press("Enter");
  return { wall: await timing, cpu: Math.round(childrenCpuMs() - before) };
}

/** The milliseconds between frames, while each one scrolls the table by `step` pixels. */
function frameGaps(page: Page, step: number): Promise<number[]> {
  return page.locator(".rows").evaluate(
    async (table, [pixels, frames]) => {
      const times: number[] = [];
      while (times.length <= frames) {
        times.push(await new Promise(requestAnimationFrame));
        table.scrollTop += pixels;
      }
      return times.slice(1).map((time, at) => time - times[at]);
    },
    [step, FRAMES],
  );
}
