// Drives the page in the browser that the test project names.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
// Playwright releases after 1.63 send Firefox a command that Firefox ESR lacks.
import { chromium, firefox } from "playwright-core";
import { afterAll, expect, inject, onTestFinished } from "vitest";
import which from "which";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const PHONE = { viewport: { width: 360, height: 740 } };

/** The launched browsers, by colour scheme, since Firefox sets the scheme for the whole browser. */
const browsers = new Map();
const downloadsPath = mkdtempSync(join(tmpdir(), "espalier-downloads-"));
afterAll(async () => {
  await Promise.all([...browsers.values()].map(async (browser) => (await browser).close()));
  rmSync(downloadsPath, { recursive: true, force: true });
});

function launch(colorScheme) {
  if (inject("browser") === "chromium")
    return chromium.launch({
      executablePath: process.env.CHROMIUM ?? which.sync("chromium"),
      args: QUIET,
      downloadsPath,
    });
  return firefox.launch({
    downloadsPath,
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? which.sync("firefox-esr"),
    firefoxUserPrefs: { "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1 },
  });
}

/** Opens a page for the current test, which fails if the page throws, opens a dialog or requests another origin. */
export async function open(url, { colorScheme = "light", ...options } = {}) {
  if (!browsers.has(colorScheme)) browsers.set(colorScheme, launch(colorScheme));
  const page = await (await browsers.get(colorScheme)).newPage({ colorScheme, ...options });
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 300_000));
  const mishaps = [];
  page.on("pageerror", (error) => mishaps.push(error));
  page.on("dialog", (dialog) => mishaps.push(dialog.message()));
  page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || mishaps.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(mishaps).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export const texts = (page, selector) =>
  expect.poll(() => page.locator(selector).locator("visible=true").allTextContents());
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

/** By how many pixels the page is wider than its window. */
export const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Whether the middle of an element's first line is on the screen, with nothing over it. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const [{ x, y, width, height }] = element.getClientRects();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

export async function ask(page, question) {
  await page.getByLabel("Question", { exact: true }).fill(question);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: question }).waitFor();
}

/**
 * Runs `act`, and returns the text of the file that it downloads. It watches the folder, since Firefox reports no
 * download event for a blob.
 */
export async function downloaded(act) {
  for (const name of readdirSync(downloadsPath)) rmSync(join(downloadsPath, name));
  await act();
  const isWhole = (name) => !/\.(?:part|crdownload)$/.test(name) && statSync(join(downloadsPath, name)).size > 0;
  await expect.poll(() => readdirSync(downloadsPath).map(isWhole)).toEqual([true]);
  return readFileSync(join(downloadsPath, readdirSync(downloadsPath)[0]), "utf8");
}

/** Runs axe on the page, and returns its violations of WCAG 2.2 AA and of axe's best practices. */
export async function violationsIn(page) {
  await page.evaluate(`${axe.source}; undefined`);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ rules: { "target-size": { enabled: true } }, preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary]));
  });
}
