// The shop's lessons fix what these questions mean, so the tests hold whichever parser ships.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readRows } from "@espalier/io/node";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { startServer } from "../src/testing/server.ts";
import { NOTES, ORDERS, PARCELS, REST, TAUGHT, writeShop } from "../src/testing/shop.ts";
import { ask, downloaded, isInSight, open, overflowOf, PHONE, press, texts, violationsIn } from "./driver.ts";

const [TREND, RANKING, DEPOT, SWEDES, REMAINDER] = ["trend", "ranking", "parcels", "swedes", "rest"].map(
  (name) => TAUGHT[name].utterance,
);
const NONSENSE = "Flibber the wug of Neptune";
const WIDE = { viewport: { width: 1280, height: 720 } };
const TURNS = 25;
const shop = { ...writeShop(), timeLimitMs: 120_000 };
let server, capped;

beforeAll(async () => {
  server = await startServer(shop);
  // It answers every question, however unsure it is.
  capped = await startServer({ ...shop, maxRows: 1000, minConfidence: 0 });
});

afterAll(async () => {
  await Promise.all([server?.kill(), capped?.kill()]);
  rmSync(shop.folder, { recursive: true });
});

const box = (page) => page.getByLabel("Question", { exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const fold = (page, name) => page.locator("article summary", { hasText: name });
const single = (page) => texts(page, "article .single");

/** Each way to work the page: `use` presses a control, and `enter` sends a text from its box with a button. */
const MOUSE = {
  use: (control) => control.click(),
  async enter(field, text, submit) {
    await field.fill(text);
    await submit.click();
  },
};
const KEYBOARD = {
  async use(control) {
    await tabTo(control);
    await control.page().keyboard.press("Enter");
  },
  async enter(field, text) {
    await tabTo(field);
    await field.fill(text);
    await field.page().keyboard.press("Enter");
  },
};

async function tabTo(control) {
  const placeOf = (element) =>
    element === document.activeElement ? 0 : element.compareDocumentPosition(document.activeElement);
  for (let presses = 0; presses < 30; presses++) {
    const place = await control.evaluate(placeOf);
    if (place === 0) return;
    await control.page().keyboard.press(place & 4 ? "Shift+Tab" : "Tab");
  }
  throw new Error("Tab does not reach it.");
}

/** Holds back the replies to questions, until `window.release()`. */
const holdAnswers = (page) =>
  page.evaluate(() => {
    const { fetch } = window;
    const released = new Promise((resolve) => {
      window.release = () => resolve(Object.assign(window, { fetch }));
    });
    window.fetch = async (address, init) => {
      const response = await fetch(address, { ...init, signal: undefined });
      window.isHeld = true;
      return released.then(() => response);
    };
  });

describe.each([
  ["by mouse", WIDE, MOUSE],
  ["by keyboard", WIDE, KEYBOARD],
  ["at 360 px", PHONE, MOUSE],
])("%s", (_, screen, { use, enter }) => {
  it(`a dialogue of ${TURNS} turns has none of the faults that lose one`, async () => {
    const options = { ...shop, maxRows: 1000 };
    let own = await startServer(options);
    onTestFinished(() => own.kill());
    const page = await open(own.url, screen);
    const earlier = () => expect.poll(() => page.locator(".earlier > details").count());
    let count = 0;
    const send = (question) => enter(box(page), question, button(page, "Ask"));
    const say = async (question) => {
      await send(question);
      await texts(page, "article h2").toEqual([question]);
      await earlier().toBe(count++);
    };

    while (count < TURNS) {
      await say([SWEDES, REMAINDER, TREND, RANKING][count % 4]);
      const answer = page.locator("article :is(.single, figcaption, th)").first();
      expect([await isInSight(answer), await isInSight(box(page))], `turn ${count} is in sight`).toEqual([true, true]);
    }
    expect(await overflowOf(page)).toBeLessThanOrEqual(0);

    await page.reload();
    await earlier().toBe(TURNS - 1);
    await texts(page, "article td").toContain("Anna Berg");
    await say(REMAINDER);
    await single(page).toEqual([`${REST}`]);

    await say(SWEDES);
    await own.kill();
    own = await startServer({ ...options, port: Number(new URL(own.url).port) });
    await say(REMAINDER);
    await single(page).toEqual([`${REST}`]);

    await say(SWEDES);
    await use(fold(page, "Not what you meant?"));
    await enter(page.getByLabel("Say it in other words"), NONSENSE, button(page, "Reword"));
    await texts(page, "[role=alert]").toEqual([expect.stringContaining("not understood")]);
    await texts(page, "article td").toContain("Anna Berg");
    await say(REMAINDER);
    await single(page).toEqual([`${REST}`]);

    await holdAnswers(page);
    await send(SWEDES);
    await page.waitForFunction(() => window.isHeld);
    await use(button(page, "New dialogue"));
    await page.evaluate(() => void window.release());
    count = 0;
    await say(REMAINDER);
    await single(page).not.toEqual([`${REST}`]);

    // Last, since a download can take the keyboard's focus from the page.
    await say(DEPOT);
    await texts(page, "article .notice").toEqual([expect.stringContaining("There are 100,000 rows")]);
    const csv = await downloaded(() => use(button(page, "Download CSV")));
    expect(csv.trimEnd().split("\r\n")).toHaveLength(1 + PARCELS);
  });
});

describe("an answer", () => {
  it("is a line for a trend and bars for a ranking, formatted for reading, with its grounds folded away", async () => {
    const page = await open(server.url, WIDE);
    await ask(page, TREND);
    await page
      .getByRole("img", { name: /^Line chart/ })
      .locator(".line path")
      .waitFor();
    await texts(page, "tr[aria-rowindex='2'] td").toEqual(["Jan 2023", expect.stringMatching(/^\d+,\d{3}\.\d\d$/)]);
    await ask(page, RANKING);
    await expect
      .poll(() =>
        page
          .getByRole("img", { name: /^Bar chart/ })
          .locator(".bars rect")
          .count(),
      )
      .toBe(5);
    await texts(page, "article :is(pre, .form, .precedents)").toEqual([]);

    await fold(page, "SQL").click();
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => void Object.assign(window, { copied: text });
    });
    await press(page, "Copy SQL");
    await texts(page, "article pre").toEqual([await page.evaluate(() => window.copied)]);
  });

  it("of 100,000 rows keeps few in the page, scrolls to the last, and outlives a reload", async () => {
    const page = await open(server.url, WIDE);
    await ask(page, DEPOT);
    await page.reload();
    const last = page.getByRole("cell", { name: "0100000" });
    const isAtEnd = async () => {
      await page.getByRole("group", { name: "Rows" }).press("End");
      return (await last.count()) > 0 && isInSight(last);
    };
    await expect.poll(isAtEnd, { interval: 500 }).toBe(true);
    expect(await page.locator("tr").count()).toBeLessThan(100);
  });

  it("opens in LibreOffice with every row, and no cell run as a formula", async () => {
    const page = await open(capped.url, WIDE);
    await ask(page, DEPOT);
    const file = join(shop.folder, "download.csv");
    writeFileSync(file, await downloaded(() => press(page, "Download CSV")));
    // The options are: comma, quote, UTF-8, first line, no column types, language, and quoted fields as text or not.
    const reopened = async (isQuotedText) => {
      const profile = `-env:UserInstallation=${pathToFileURL(join(shop.folder, "office"))}`;
      const filters = [
        `--infilter=CSV:44,34,76,1,,1033,${isQuotedText}`,
        "--convert-to",
        "csv:Text - txt - csv (StarCalc):44,34,76",
      ];
      execFileSync("soffice", [profile, "--headless", ...filters, "--outdir", join(shop.folder, "opened"), file]);
      const rows = [];
      for await (const batch of readRows(join(shop.folder, "opened/download.csv"))) rows.push(...batch.rows);
      return rows.slice(1).map(({ cells }) => cells);
    };
    const noteOf = (at) => NOTES[(at + 1) % NOTES.length].replace(/^[-+=@]/, "'$&");
    const expected = Array.from({ length: PARCELS }, (_, at) => [
      String(at + 1).padStart(7, "0"),
      String(9007199254740994n + BigInt(at)),
      noteOf(at),
    ]);
    expect(await reopened(true)).toEqual(expected);
    expect((await reopened(false)).map((row) => row[2])).toEqual(expected.map((row) => row[2]));
  });
});

describe("doubt", () => {
  it("marks a guess in words and in its frame, and leaves a sure answer plain", async () => {
    const page = await open(capped.url, WIDE);
    const frame = () => page.locator("article .understood").evaluate((it) => getComputedStyle(it).borderTopStyle);
    await ask(page, RANKING);
    expect([await frame(), await page.getByText("This is a guess").count()]).toEqual(["none", 0]);
    await ask(page, NONSENSE);
    expect([await frame(), await page.getByText("This is a guess").count()]).toEqual(["dashed", 1]);
  });

  it("offers the readings that compete, in English", async () => {
    const page = await open(server.url, WIDE);
    await ask(page, "How many orders did Anna place?");
    await texts(page, ".readings bdi").toEqual(
      expect.arrayContaining([expect.stringContaining("Anna Berg"), expect.stringContaining("Anna Lind")]),
    );
    await page.locator(".readings button", { hasText: "Anna Lind" }).click();
    await texts(page, ".reading").toEqual([expect.stringContaining("Anna Lind")]);
    await texts(page, "article .lesson").toEqual([]);
  });

  it("says what was not understood, and offers a question that works", async () => {
    const page = await open(server.url, WIDE);
    await ask(page, NONSENSE);
    await texts(page, "article .notice").toEqual([expect.stringMatching(/Flibber|wug|Neptune/)]);
    await page.locator(".nearest button").click();
    await button(page, "Download CSV").waitFor();
  });
});

it("takes a lesson as SQL, refuses one that cannot run, and exports and undoes it", async () => {
  const page = await open(server.url, WIDE);
  const question = "What is the zorp?";
  await ask(page, question);
  await page.locator(".correct summary").click();
  await page.getByLabel("Edit the SQL").fill("SELECT colour FROM orders");
  await press(page, "Use SQL");
  await texts(page, "[role=alert]").toEqual([expect.stringContaining("colour")]);
  await page.getByLabel("Edit the SQL").fill("SELECT count(*) FROM orders");
  await press(page, "Use SQL");
  await press(page, "Yes, teach it");
  await page.getByText("Learned.").waitFor();
  await press(page, "New dialogue");
  await ask(page, question);
  await single(page).toEqual([`${ORDERS}`]);

  const saved = () => readFileSync(`${shop.db}.corrections.jsonl`, "utf8");
  expect(await downloaded(() => press(page, "Export"))).toBe(saved());
  await press(page, `Undo ${question}`);
  await texts(page, ".lessons li > bdi").toHaveLength(Object.keys(TAUGHT).length);
  expect(saved()).not.toContain(question);
});

describe("the data", () => {
  const drop = (page, name, bytes, copies = 1) =>
    page.evaluate(
      ([name, bytes, copies]) => {
        const files = [new File(Array(copies).fill(new Blob([new Uint8Array(bytes)])), name)];
        const event = new Event("drop", { bubbles: true, cancelable: true });
        document.body.dispatchEvent(Object.assign(event, { dataTransfer: { types: ["Files"], files } }));
      },
      [name, [...bytes], copies],
    );

  it("may be a dropped file, in any code page, up to the size that the page states", async () => {
    const page = await open(server.url, WIDE);
    await page.getByText("up to 100 MB").waitFor();
    await drop(page, "huge.csv", Buffer.alloc(2 ** 16), 1601);
    await texts(page, "[role=alert] strong").toEqual(["huge.csv is larger than 100 MB."]);
    await drop(page, "towns.csv", Buffer.from("name,people\nMalmö,350\nLund,90\n", "latin1"));
    await page.getByLabel("Encoding").selectOption("windows-1252");
    await texts(page, ".tables dt").toEqual(["name", "people"]);
    await ask(page, "List the towns.");
    await texts(page, "article td").toContain("Malmö");
    await press(page, "Remove");
    await press(page, "Delete");
    await texts(page, ".tables summary").toEqual(["customer", "order", "parcel"]);
  });

  it("gets a measure from an edit of its description, whose fault is shown by line", async () => {
    const page = await open(server.url, WIDE);
    await press(page, "Edit description");
    const editor = page.getByRole("dialog").getByRole("textbox");
    await editor.fill("tables:\n  orders:\n    measurez: {}\n");
    await press(page, "Save");
    await texts(page, "[role=alert]").toEqual([expect.stringMatching(/line 3/i)]);
    await editor.fill("tables:\n  orders:\n    measures:\n      tax: amount / 5\n");
    await press(page, "Save");
    await page.locator(".tables summary", { hasText: "order" }).click();
    await texts(page, ".tables dd").toContain("= amount / 5");
  });
});

it("speaks to a person about a question that is blank or too long, and keeps what was typed", async () => {
  const page = await open(server.url, WIDE);
  for (const [text, message] of [
    [" ", "The question is empty. Type something first."],
    ["a".repeat(1001), "The question is longer than 1,000 characters. Shorten it."],
  ]) {
    await MOUSE.enter(box(page), text, button(page, "Ask"));
    await texts(page, "[role=alert]").toEqual([message]);
    expect(await box(page).inputValue()).toBe(text);
  }
});

it.each([
  ["light", WIDE],
  ["dark", WIDE],
  ["light", PHONE],
  ["dark", PHONE],
])("passes an accessibility check in the %s theme, in %j", async (colorScheme, screen) => {
  const page = await open(capped.url, { ...screen, colorScheme });
  const check = async () => expect([await violationsIn(page), (await overflowOf(page)) > 0]).toEqual([[], false]);
  await page.locator(".empty .chips button").first().waitFor();
  await check();
  for (const question of [TREND, DEPOT, "word ".repeat(101).trim(), NONSENSE, RANKING]) await ask(page, question);
  const closed = page.locator("details:not([open]):not(.earlier details details) > summary").locator("visible=true");
  while (await closed.count()) await closed.first().click();
  await check();
  await press(page, "Edit description");
  await page.getByRole("dialog").getByRole("textbox").waitFor();
  await check();
});
