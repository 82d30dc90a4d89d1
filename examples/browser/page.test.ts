import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import which from "which";
import { serveSite } from "./src/site.ts";

const folder = mkdtempSync(join(tmpdir(), "espalier-site-"));
const faults = [];
let site, browser, page;

beforeAll(async () => {
  site = await serveSite(folder);
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? which.sync("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
  page = await browser.newPage();
  page.setDefaultTimeout(180_000);
  page.on("pageerror", (error) => faults.push(error));
  await page.goto(site.url);
  await page.getByText("Ready for questions about solar.sqlite.").waitFor();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
  rmSync(folder, { recursive: true });
});

const status = () => page.getByRole("status").textContent();
const choose = (name, buffer) => page.getByLabel("SQLite file").setInputFiles({ name, mimeType: "", buffer });

async function expectAnswer(question, cells) {
  await page.getByLabel("Question").fill(question);
  await page.keyboard.press("Enter");
  await expect.poll(() => page.locator("td").allTextContents()).toEqual(cells);
  expect(faults).toEqual([]);
}

it("answers with the network off", async () => {
  await page.context().setOffline(true);
  await expectAnswer("How many missions are there?", ["20"]);
  await expectAnswer("What is the radius of Mars?", [expect.stringMatching(/^33\d\d/)]);
  await page.context().setOffline(false);
});

it("says what is wrong with a file, and then answers from a good one", async () => {
  await choose("notes.txt", Buffer.from("no database"));
  await expect.poll(status).toContain("notes.txt: file is not a database.");
  await choose("copy.sqlite", readFileSync(join(folder, "solar.sqlite")));
  await expect.poll(status).toBe("Ready for questions about copy.sqlite.");
  await expectAnswer("How many missions are there?", ["20"]);
});

it("runs the manual's example", async () => {
  const manual = readFileSync(new URL("../../docs/browser.md", import.meta.url), "utf8");
  const [, contents, expected] = /```js\n(.*?)```.*?```text\n(.*?)\n```/s.exec(manual);
  const stdin = { contents, resolveDir: import.meta.dirname };
  await build({ stdin, bundle: true, format: "esm", outfile: join(folder, "manual.js") });
  const printed = [];
  page.on("console", (message) => message.type() === "log" && printed.push(message.text()));
  await page.evaluate('import("./manual.js").then(() => {})');
  await expect.poll(() => printed.join("\n")).toBe(expected);
});
