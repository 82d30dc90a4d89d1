import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import which from "which";
import { CLAUSES, copyOf, FORMULA, MARKUP, OBJECTS, writeFiles } from "../src/testing/files.ts";
import { startServer } from "../src/testing/server.ts";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
let browser, files, sample;

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? which.sync("chromium"), args: QUIET });
  files = await writeFiles();
  // An empty cache, so that the sample is trained: once, for all the tests.
  sample = await startServer({}, { HOME: files.folder, XDG_CACHE_HOME: files.folder, LOCALAPPDATA: files.folder });
});

afterAll(async () => {
  await Promise.all([browser?.close(), sample?.kill()]);
  if (files) rmSync(files.folder, { recursive: true });
});

/** A test also fails if its page throws, opens a dialog, or asks anything of another server. */
async function open(url, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(300_000);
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

const texts = (page, selector) => expect.poll(() => page.locator(selector).locator("visible=true").allTextContents());
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const searchFor = (request) => `/search?${new URLSearchParams({ request })}`;

async function ask(page, question) {
  await page.getByLabel("Question", { exact: true }).fill(question);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: question }).waitFor();
}

describe("with the sample", () => {
  it("shows the training, then answers a question and its follow-up", async () => {
    const page = await open(sample.url);
    await page.getByRole("heading", { name: "Training the sample parser" }).waitFor();
    await ask(page, "Which planet is the largest?");
    await texts(page, ".answer td").toEqual(["Jupiter"]);
    await ask(page, "Which moons orbit it?");
    await texts(page, ".answer td").toContain("Europa");
    await texts(page, ".answer th").toEqual(["moon"]);
    await texts(page, ".branch.predicate text").toEqual(expect.arrayContaining(["orbits", "radius", "“moons”"]));
    await texts(page, ".reading").toEqual([expect.stringContaining("moon")]);
    await texts(page, ".precedents li").toHaveLength(3);
    await page.locator("article").getByText("SQL", { exact: true }).click();
    await texts(page, "article pre").toContainEqual(expect.stringMatching(/select/i));
  });

  it("corrects a question by another reading, and by other words", async () => {
    const page = await open(sample.url);
    await ask(page, "Which rocky planets have big moons?");
    await page.locator(".correct").evaluate((details) => details.setAttribute("open", ""));
    const other = page.locator(".readings button").last();
    await other.click();
    await texts(page, ".form > code").toEqual([await other.getAttribute("title")]);
    await page.getByLabel("Say it in other words").fill("How many planets are there?");
    await press(page, "Reword");
    await texts(page, ".answer td").toEqual(["8"]);
    await texts(page, ".lesson p").toEqual(["Is this what “Which rocky planets have big moons?” means?"]);
  });

  it("teaches a predicate from an edited form", async () => {
    const page = await open(sample.url);
    await ask(page, "What is the temperature of Mars?");
    await page.locator(".correct").evaluate((details) => details.setAttribute("open", ""));
    await page.getByLabel("Edit the form").fill("(temperature mars:planet");
    await press(page, "Use form");
    await texts(page, "[role=alert]").toEqual([expect.stringContaining("unclosed")]);
    await page.getByLabel("Edit the form").fill("(temperature mars:planet)");
    await press(page, "Use form");
    await press(page, "Yes, teach it");
    const file = await page.locator(".lesson code").textContent();
    expect(readFileSync(file, "utf8")).toContain("(temperature mars:planet)");
    await page.getByText("Learned.").waitFor();
    await ask(page, "What is the temperature of Venus?");
    await texts(page, ".form > code").toEqual(["(temperature venus:planet)"]);
  });

  it("leads from a sentence to a treelet, its occurrences and its request", async () => {
    const page = await open(`${sample.url}/search/treelets`);
    await page.getByLabel("Sentence").fill("We saw the planet.");
    await page.keyboard.press("Enter");
    const treelet = page.getByRole("link").filter({ has: page.getByText("planet(det>the)", { exact: true }) });
    const count = await treelet.locator("strong").textContent();
    await treelet.click();
    await texts(page, "[role=status] strong").toEqual([`${count} occurrences`]);
    await follow(page, "Edit as a request");
    await texts(page, "[role=status] strong").toEqual([`${count} matches`]);
    expect(await page.getByLabel("Request").inputValue()).toContain('lemma="planet"');
  });

  it("reads a text by keyboard alone", async () => {
    const page = await open(`${sample.url}/text`);
    await page.getByLabel("Text", { exact: true }).waitFor();
    for (const _ of ["Ask", "Search", "Text", "the box"]) await page.keyboard.press("Tab");
    await page.keyboard.type("A monkey gets a banana, and eats it. Mia and Tom cooked. They ate.");
    await page.keyboard.press("Control+Enter");
    await texts(page, ".candidates .sentence").toEqual([expect.stringContaining("it → a banana")]);
    for (const _ of ["Read", "it", "They"]) await page.keyboard.press("Tab");
    await texts(page, ".candidates .sentence").toEqual([expect.stringContaining("They → Mia and Tom")]);
    await texts(page, ".candidates th").toEqual(["Candidate", "Chance", "Score", "DCS"]);
    await texts(page, ".word.marked .name").toEqual(["antecedent", "pronoun"]);
  });
});

describe("with a user's files", () => {
  let own;
  beforeAll(async () => {
    await sample.post("ask", { text: "Is the sample trained?" });
    const model = readdirSync(files.folder, { recursive: true }).find((path) => path.endsWith("solar.safetensors"));
    own = await startServer({ ...files, model: copyOf(join(files.folder, model), "own") });
  });
  afterAll(() => own?.kill());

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
    await texts(page, ".groups tbody tr:first-child td").toEqual(["orbit", "16", "16", " 59%"]);
    await follow(page, "hold");
    await texts(page, "[role=status] strong").toEqual(["1 match"]);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "TSV")]);
    expect(readFileSync(await download.path(), "utf8")).toContain(`\t'${FORMULA}\t`);
  });

  it("keeps markup as text in a question, a database, a corpus, a request and a text", async () => {
    const page = await open(own.url);
    await ask(page, MARKUP);
    await ask(page, "Which moons orbit Mars?");
    await texts(page, ".answer td").toContain(MARKUP);
    await follow(page, "Text");
    await page.getByLabel("Text", { exact: true }).fill(`Mia wrote ${MARKUP} and she left.`);
    await press(page, "Read");
    await texts(page, ".passage p").toEqual([`Mia wrote ${MARKUP} and she left.`]);
    await follow(page, "Search");
    await page.getByLabel("Request").fill(`pattern { X [form="${MARKUP}"] }`);
    await press(page, "Search");
    await texts(page, "mark").toEqual([MARKUP]);
    expect(await page.locator("main :is(img, b)").count()).toBe(0);
  });

  it("draws right-to-left text from the right", async () => {
    const page = await open(own.url + searchFor('pattern { X [form="رصد"] }'));
    await texts(page, "mark").toEqual(["رصد"]);
    const [first, second] = await Promise.all([0, 1].map((at) => page.locator(".word").nth(at).boundingBox()));
    expect(first.x).toBeGreaterThan(second.x);
  });

  it("fits a phone in the dark, and scrolls a 60-word tree to its match", async () => {
    const phone = { viewport: { width: 360, height: 740 }, colorScheme: "dark" };
    const page = await open(own.url + searchFor('pattern { X [form="planet50"] }'), phone);
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await expect
      .poll(async () => Math.abs((await page.locator(".word.marked").boundingBox()).x - 150))
      .toBeLessThan(100);
    expect(await overflow()).toBeLessThanOrEqual(0);
    await follow(page, "Ask");
    await ask(page, "How many moons orbit the largest planet?");
    expect(await overflow()).toBeLessThanOrEqual(0);
    const paper = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(Math.max(...paper.match(/\d+/g).map(Number))).toBeLessThan(64);
  });

  it("says what to do when the server has gone", async () => {
    const page = await open(own.url);
    await page.getByLabel("Question", { exact: true }).fill("Which planets are rocky?");
    await own.kill();
    await press(page, "Ask");
    await texts(page, "[role=alert]").toEqual([expect.stringContaining("Start espalier serve again")]);
  });
});
