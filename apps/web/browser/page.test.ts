import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { copyOf, MARKUP, writeFiles } from "../src/testing/files.ts";
import { startServer } from "../src/testing/server.ts";
import { ask, follow, open, press, texts } from "./driver.ts";

let files, sample;

beforeAll(async () => {
  files = await writeFiles();
  // An empty cache, so that the sample is trained: once, for all the tests.
  sample = await startServer(
    {},
    { HOME: files.folder, XDG_CACHE_HOME: files.folder, XDG_DATA_HOME: files.folder, LOCALAPPDATA: files.folder },
  );
});

afterAll(async () => {
  await sample?.kill();
  if (files) rmSync(files.folder, { recursive: true });
});

const unfold = (page, name) => page.locator("article").getByText(name, { exact: true }).click();

describe("with the sample", () => {
  it("shows the training, then answers a question and its follow-up", async () => {
    const page = await open(sample.url);
    await page.getByRole("heading", { name: "Training the sample parser" }).waitFor();
    await ask(page, "Which planet is the largest?");
    await texts(page, ".answer").toEqual(["Jupiter"]);
    await ask(page, "Which moons orbit it?");
    await texts(page, ".answer td").toContain("Europa");
    await texts(page, ".answer th").toEqual(["moon"]);
    for (const name of ["Logical form", "Precedents", "SQL"]) await unfold(page, name);
    await texts(page, ".branch.predicate text").toEqual(expect.arrayContaining(["orbits", "radius", "“moons”"]));
    await texts(page, ".reading").toEqual([expect.stringContaining("moon")]);
    await texts(page, ".precedents li").toHaveLength(3);
    await texts(page, "article pre").toContainEqual(expect.stringMatching(/select/i));
  });

  it("corrects a question by another reading, and by other words", async () => {
    const page = await open(sample.url);
    await ask(page, "Which rocky planets have big moons?");
    await page.locator(".correct summary").click();
    const other = page.locator(".readings button").last();
    const form = await other.getAttribute("title");
    await other.click();
    await page.getByText("As you corrected it").waitFor();
    await unfold(page, "Logical form");
    await texts(page, ".form > code").toEqual([form]);
    await page.getByLabel("Say it in other words").fill("How many planets are there?");
    await press(page, "Reword");
    await texts(page, ".answer").toEqual(["8"]);
    await texts(page, ".lesson p").toEqual(["Is this what “Which rocky planets have big moons?” means?"]);
  });

  it("teaches a predicate from an edited form", async () => {
    const page = await open(sample.url);
    await ask(page, "What is the temperature of Mars?");
    await page.locator(".correct summary").click();
    await page.getByLabel("Edit the form").fill("(temperature mars:planet");
    await press(page, "Use form");
    await texts(page, "[role=alert]").toEqual([expect.stringContaining("unclosed")]);
    await page.getByLabel("Edit the form").fill("(radiuss mars:planet)");
    await press(page, "Use form");
    await texts(page, "[role=alert]").toEqual([expect.stringContaining("radiuss")]);
    await page.getByLabel("Edit the form").fill("(temperature mars:planet)");
    await press(page, "Use form");
    await press(page, "Yes, teach it");
    const file = await page.locator(".lesson code").textContent();
    expect(readFileSync(file, "utf8")).toContain("(temperature mars:planet)");
    await page.getByText("Learned.").waitFor();
    await ask(page, "What is the temperature of Venus?");
    await unfold(page, "Logical form");
    await texts(page, ".form > code").toEqual(["(temperature venus:planet)"]);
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

  it("keeps markup as text in a question, a database, a corpus, a request and a text", async () => {
    const page = await open(own.url);
    await ask(page, MARKUP);
    await ask(page, "Which moons orbit Mars?");
    await texts(page, ".answer td").toContain(MARKUP);
    await follow(page, "Text");
    await page.getByLabel("Text", { exact: true }).fill(`Mia wrote ${MARKUP} and she left.`);
    await press(page, "Read");
    await texts(page, ".passage .prose").toEqual([`Mia wrote ${MARKUP} and she left.`]);
    await follow(page, "Search");
    await page.getByLabel("Request").fill(`pattern { X [form="${MARKUP}"] }`);
    await press(page, "Search");
    await texts(page, "mark").toEqual([MARKUP]);
    expect(await page.locator("main :is(img, b)").count()).toBe(0);
  });

  it("says what to do when the server has gone", async () => {
    const page = await open(own.url);
    await page.getByLabel("Question", { exact: true }).fill("Which planets are rocky?");
    await own.kill();
    await press(page, "Ask");
    await texts(page, "[role=alert]").toEqual([expect.stringContaining("Start espalier serve again")]);
  });
});
