import { rmSync } from "node:fs";
import { afterAll, beforeAll, expect, it } from "vitest";
import { CLAUSES, FORMULA, OBJECTS, writeFiles } from "../src/testing/files.ts";
import { startServer } from "../src/testing/server.ts";
import { downloaded, follow, open, overflowOf, PHONE, press, texts } from "./driver.ts";

let files, own;
beforeAll(async () => {
  files = await writeFiles();
  own = await startServer({ index: files.index });
});
afterAll(async () => {
  await own?.kill();
  if (files) rmSync(files.folder, { recursive: true });
});

const searchFor = (request) => `/search?${new URLSearchParams({ request })}`;

it("leads from a sentence to a treelet, its occurrences and its request", async () => {
  const page = await open(`${own.url}/search/treelets`);
  await page.getByLabel("Sentence").fill("The probe sees moon3.");
  await page.keyboard.press("Enter");
  const treelet = page.getByRole("link").filter({ has: page.getByText("see(nsubj>probe)", { exact: true }) });
  const count = await treelet.locator("strong").textContent();
  await treelet.click();
  await texts(page, "[role=status] strong").toEqual([`${count} occurrences`]);
  await follow(page, "Edit as a request");
  await texts(page, "[role=status] strong").toEqual([`${count} matches`]);
  expect(await page.getByLabel("Request").inputValue()).toContain('lemma="probe"');
});

it("points at an error, then searches, pages and keeps the search in its address", async () => {
  const page = await open(`${own.url}/search`);
  await page.getByLabel("Request").fill("pattern { V []; V << Other }");
  await texts(page, ".editor .error").toEqual(["Other"]);
  await page.getByLabel("Request").fill(OBJECTS);
  await page.keyboard.press("Control+Enter");
  await texts(page, "[role=status] strong").toEqual([`${CLAUSES + 3} matches`]);
  await texts(page, ".hits li:first-child .arc.marked text").toEqual(["obj"]);
  await follow(page, "Next");
  await texts(page, ".hits li:first-child mark").toEqual(["orbit moon10"]);
  await texts(await open(page.url()), ".hits li:first-child mark").toEqual(["orbit moon10"]);
  await page.goBack();
  await texts(page, ".hits li:first-child mark").toEqual(["see moon0"]);
});

it("groups matches, opens a group and exports", async () => {
  const page = await open(own.url + searchFor(OBJECTS));
  await page.getByLabel("Group by").fill("V.lemma");
  await press(page, "Search");
  await texts(page, ".groups tbody tr:first-child td").toEqual(["orbit", "16", "16", "113,475.2", " 59%"]);
  await follow(page, "hold");
  await texts(page, "[role=status] strong").toEqual(["1 match"]);
  expect(await downloaded(() => press(page, "TSV"))).toContain(`\t'${FORMULA}\t`);
});

it("draws right-to-left text from the right", async () => {
  const page = await open(own.url + searchFor('pattern { X [form="رصد"] }'));
  await texts(page, "mark").toEqual(["رصد"]);
  const [first, second] = await Promise.all([0, 1].map((at) => page.locator(".word").nth(at).boundingBox()));
  expect(first.x).toBeGreaterThan(second.x);
});

it("fits a phone in the dark, and scrolls a 60-word tree to its match", async () => {
  const phone = { ...PHONE, colorScheme: "dark" };
  const page = await open(own.url + searchFor('pattern { X [form="planet50"] }'), phone);
  await expect.poll(async () => Math.abs((await page.locator(".word.marked").boundingBox()).x - 150)).toBeLessThan(100);
  expect(await overflowOf(page)).toBeLessThanOrEqual(0);
  const paper = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  expect(Math.max(...paper.match(/\d+/g).map(Number))).toBeLessThan(64);
});
