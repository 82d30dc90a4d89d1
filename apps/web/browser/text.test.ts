// What the page shows is checked against what the API gives, so these tests hold whichever links the resolver makes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { COLOURS } from "../src/page/text/marks.ts";
import { MARKUP } from "../src/testing/files.ts";
import { startServer } from "../src/testing/server.ts";
import { isInSight, open, overflowOf, PHONE, press, texts, violationsIn } from "./driver.ts";

const PASSAGE = readFileSync(join(import.meta.dirname, "passage.txt"), "utf8").trim();
const WIDE = { viewport: { width: 1280, height: 720 } };
const SCREENS = [
  ["a wide window", WIDE],
  ["360 px", PHONE],
] as const;
let server, read, mentions;

beforeAll(async () => {
  // Any parser will do: it keeps the server from training the sample.
  const model = join(import.meta.dirname, "../../cli/fixtures/parser-default-1.safetensors");
  server = await startServer({ model, timeLimitMs: 120_000 });
  read = await server.post("text", { text: PASSAGE });
  const linked = read.entities.flatMap(({ mentions }, at) => mentions.map((each) => ({ ...each, number: at + 1 })));
  mentions = [...linked, ...read.unlinked].sort((a, b) => a.start - b.start || b.end - a.end);
});

afterAll(() => server?.kill());

/** `reply` takes the place of the server's. */
async function show(options, text = PASSAGE, reply = undefined) {
  const page = await open(`${server.url}/text`, options);
  if (reply) await page.route("**/api/text", (route) => route.fulfill({ json: reply }));
  await page.getByLabel("Text", { exact: true }).fill(text);
  await page.keyboard.press("Control+Enter");
  await texts(page, ".prose").toEqual([text]);
  return page;
}

const drawn = (page, mention) => page.locator(".prose .mention").nth(mentions.indexOf(mention));
const most = (measure) => mentions.filter(({ odds }) => odds).reduce((a, b) => (measure(b) > measure(a) ? b : a));

async function expectTreeOf(page, { sentence }) {
  await texts(page, ".dock .spelling").toEqual(read.sentences[sentence].drawing.map(({ label }) => label));
  const word = page.locator(".dock .word.marked", { hasText: /pronoun|mention/ }).locator(".spelling");
  await expect.poll(() => isInSight(word)).toBe(true);
}

/** How each mention looks, in text order. */
const looksIn = (page) =>
  page.locator(".prose .mention").evaluateAll((all) =>
    all.map((mention) => {
      const { borderBottomColor: colour, borderBottomStyle: line } = getComputedStyle(mention);
      return { colour, line, label: mention.querySelector(":scope > .tail > button").dataset.number };
    }),
  );

describe.each(SCREENS)("in %s", (_, screen) => {
  it("tells entities apart by number, and in one sentence by colour too", async () => {
    const looks = await looksIn(await show(screen));
    expect(read.entities.length).toBeGreaterThan(COLOURS);
    expect(looks.map(({ label }) => label)).toEqual(mentions.map(({ number }) => number?.toString()));
    for (const sentence of read.sentences.keys()) {
      const here = looks.filter(({ label }, at) => label && mentions[at].sentence === sentence);
      const entities = new Set(here.map(({ label }) => label)).size;
      expect(new Set(here.map(({ colour }) => colour)).size).toBe(Math.min(entities, COLOURS));
    }
  });

  it("draws a link by how sure it is", async () => {
    const reply = structuredClone(read);
    const links = reply.entities.flatMap(({ id, mentions }) =>
      mentions.flatMap(({ start, end, odds }) => {
        const chosen = odds?.candidates.find(({ entity }) => entity === id);
        return chosen ? { start, end, chosen } : [];
      }),
    );
    for (const [at, probability] of [0.13, 0.69, 0.99].entries()) links[at].chosen.probability = probability;
    const looks = await looksIn(await show(screen, PASSAGE, reply));
    const lineOf = (link) =>
      looks[mentions.findIndex(({ start, end }) => start === link.start && end === link.end)].line;
    expect(links.slice(0, 3).map(lineOf)).toEqual(["dotted", "dashed", "solid"]);
  });

  it("gives one figure for each candidate and one for none, and cuts off no name", async () => {
    const page = await show(screen);
    const mention = most(({ odds }) => odds.candidates.map(({ name }) => name).join("").length);
    const { candidates, none } = mention.odds;
    await drawn(page, mention).click();
    await texts(page, ".candidates bdi").toEqual(candidates.map(({ name }) => name));
    const figures = (await page.locator(".candidates").textContent()).match(/[\d.]+(?=%)/g).map(Number);
    const shares = [...candidates.map(({ probability }) => probability), none];
    expect(figures).toEqual(shares.map((share) => expect.closeTo(100 * share, 0)));
    expect(await page.locator(".candidates").textContent()).not.toMatch(/score|-\d/i);
    const fits = (cells) => cells.every((cell) => cell.scrollWidth <= cell.clientWidth);
    expect(await page.locator(".dock, .candidates li > :first-child").evaluateAll(fits)).toBe(true);
    expect(await isInSight(page.getByText("None of these"))).toBe(true);
    expect(await overflowOf(page)).toBeLessThanOrEqual(0);
  });

  it("keeps each pronoun and its card in sight while tabbing through", async () => {
    const page = await show(screen);
    for (const _ of ["Read", "the entities", "Replace pronouns"]) await page.keyboard.press("Tab");
    for (const { text } of mentions.filter(({ odds }) => odds).sort((a, b) => a.end - b.end || b.start - a.start)) {
      await page.keyboard.press("Tab");
      await texts(page, ".picked:has(:focus), .verdict strong").toEqual([text, text]);
      expect([await isInSight(page.locator(".picked")), await isInSight(page.locator(".verdict"))]).toEqual([
        true,
        true,
      ]);
    }
    await expectTreeOf(
      page,
      most(({ end }) => end),
    );
  });

  it("brings up the tree of a late sentence", async () => {
    const page = await show(screen);
    const last = most(({ start }) => start);
    expect(last.sentence).toBeGreaterThan(20);
    await drawn(page, last).click();
    await expectTreeOf(page, last);
  });

  it("lists the entities, and follows a whole chain by mouse and by keyboard", async () => {
    const page = await show(screen);
    await texts(page, ".entities bdi").toEqual(read.entities.map(({ name }) => name));
    const [first, second] = read.entities.map((entity) => entity.mentions.map(({ text }) => text));
    await page.locator(".entities label").nth(1).click();
    await texts(page, ".picked, .in-chain").toEqual(second);
    await page.keyboard.press("ArrowUp");
    await texts(page, ".picked, .in-chain").toEqual(first);
    await press(page, "Previous mention");
    await texts(page, ".steps").toEqual([expect.stringContaining(`${first.length} of ${first.length}`)]);
    expect(await isInSight(page.locator(".picked"))).toBe(true);
  });

  it("keeps the text, and what was typed since, over a reload", async () => {
    const page = await show(screen);
    await page.keyboard.type(" More");
    await page.reload();
    await texts(page, ".prose").toEqual([PASSAGE]);
    expect(await page.getByLabel("Text", { exact: true }).inputValue()).toBe(`${PASSAGE} More`);
  });

  it.each(["light", "dark"])("passes the accessibility check in the %s theme", async (colorScheme) => {
    const page = await show({ ...screen, colorScheme });
    await drawn(
      page,
      most(({ odds }) => odds.candidates.length),
    ).click();
    expect(await violationsIn(page)).toEqual([]);
    await page.getByLabel("Replace pronouns").check();
    expect(await violationsIn(page)).toEqual([]);
  });
});

it("shows the replaced text, and copies it", async () => {
  const page = await show(WIDE);
  await page.getByLabel("Replace pronouns").check();
  await texts(page, ".prose").toEqual([read.replaced]);
  expect(read.replaced).not.toBe(PASSAGE);
  await press(page, "Copy the replaced text");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const box = page.getByLabel("Text", { exact: true });
  await box.clear();
  await box.press("Control+v");
  await expect.poll(() => box.inputValue()).toBe(read.replaced);
});

it("shows the trees of a text with no pronoun, and keeps markup as text", async () => {
  const page = await show(WIDE, `Mia wrote ${MARKUP} twice.`);
  await texts(page, "details .spelling").toContain("Mia");
  expect(await page.locator("main :is(img, b)").count()).toBe(0);
});

it("says in plain words that a text is empty or too long", async () => {
  const page = await open(`${server.url}/text`);
  for (const [text, message] of [
    [" ", "The text is empty. Type something first."],
    ["word ".repeat(20_001), "The text is longer than 100,000 characters. Shorten it."],
  ]) {
    await page.getByLabel("Text", { exact: true }).fill(text);
    await press(page, "Read");
    await texts(page, "[role=alert]").toEqual([message]);
  }
});
