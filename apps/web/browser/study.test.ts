import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { treeFile } from "@espalier/treelets/node";
import { writeIndex } from "@espalier/treelets/sqlite";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { clause, conllu, OBJECTS } from "../src/testing/files.ts";
import { startServer } from "../src/testing/server.ts";
import { downloaded, follow, open, overflowOf, PHONE, press, texts, violationsIn } from "./driver.ts";

const times = (count, name, wordsAt) =>
  Array.from({ length: count }, (_, at) => conllu(`${name}${at}`, wordsAt(at))).join("");

/** 3,690 words of news, and 140 of fiction. */
const NEWS = `# newdoc\n# meta::genre = news\n${times(1230, "n", (at) => clause("probe", "orbit", `moon${at}`))}`;
const FICTION = [
  "# newdoc\n# meta::genre = fiction\n",
  times(20, "g", (at) => [...clause("owl", "give", at % 4 ? "mouse" : "vole"), ["chick", "NOUN", 2, "iobj"]]),
  times(19, "s", (at) => clause("owl", "see", `star${at}`)),
  conllu("h", clause("owl", "hold", "key")),
].join("");

const folder = mkdtempSync(join(tmpdir(), "espalier-study-"));
const [trees, index] = [join(folder, "corpus.conllu"), join(folder, "corpus.db")];
async function rewrite(text) {
  writeFileSync(trees, text);
  await writeIndex(index, [treeFile(trees)]);
}

let server;
beforeAll(async () => {
  await rewrite(NEWS + FICTION);
  server = await startServer({ index });
});
afterAll(async () => {
  await server?.kill();
  rmSync(folder, { recursive: true });
});

const visit = (path, query = {}, options?) => open(`${server.url}${path}?${new URLSearchParams(query)}`, options);
const field = (page, label) => page.getByLabel(label, { exact: true });
const total = (page) => texts(page, ".search [role=status] strong");
const firstRow = (page) => texts(page, ".groups tbody tr:first-child td");
const settled = (page) => expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);

const VERBS = { request: "pattern { V [upos=VERB] }", key: "V.lemma", associate: "V -[iobj]-> I" };

describe("a study", () => {
  it("picks a subcorpus, and keeps to it in groups, hits, exports and the other ways to search", async () => {
    const page = await visit("/search", { request: OBJECTS, key: "V.lemma" });
    await press(page, "Pick: Subcorpus");
    await press(page, "genre");
    await press(page, "fiction 140");
    await texts(page, ".size strong").toEqual(["Subcorpus: 40 trees · 140 words"]);
    await firstRow(page).toEqual(["give", "20", "20", "142,857.1", " 50%"]);
    expect(await downloaded(() => press(page, "TSV"))).not.toContain("orbit");
    await follow(page, "hold");
    await follow(page, "Its treelets");
    await texts(page, ".treelets li:first-child code").toEqual(["hold(nsubj>owl obj>key)"]);
    await follow(page, "Sketch");
    expect(await field(page, "Subcorpus").inputValue()).toBe("genre = fiction");
  });

  it("charts the frequency in each genre", async () => {
    const page = await visit("/search", { request: OBJECTS, key: "meta.genre" });
    await texts(page, ".chart .figures text").toEqual(["333,333.3", "285,714.3"]);
  });

  it("scores groups by association, from either end", async () => {
    const page = await visit("/search", { request: VERBS.request });
    await field(page, "Group by").fill(VERBS.key);
    await field(page, "Associate with").fill(VERBS.associate);
    await press(page, "Search");
    // G² of [[20, 0], [0, 1250]] is 2 × (20 ln(1270/20) + 1250 ln(1270/1250)).
    await firstRow(page).toEqual(["give", "20", "20", "0.3", "205.7", "6.0", "14.0", "2.4e-44"]);
    await texts(page, ".chart .figures text").toContain("205.7");
    expect(await downloaded(() => press(page, "TSV"))).toMatch(/^give\t20\t/m);
    await follow(page, "Most repelled");
    await texts(page, ".groups tbody tr:first-child a").toEqual(["orbit"]);
    await field(page, "Fewest matches").selectOption("20");
    await texts(page, ".groups tbody a").toEqual(["orbit", "give"]);
    await follow(page, "give");
    await total(page).toEqual(["20 matches"]);
  });

  it("compares a genre with the rest, by treelets and by groups", async () => {
    const page = await visit("/search/compare");
    await field(page, "Subcorpus").fill("genre = fiction");
    await field(page, "Size").selectOption("2");
    await texts(page, ".groups tbody tr:first-child td:nth-child(-n+3)").toEqual(["VERB(iobj>NOUN)", "20", "0"]);
    expect(await downloaded(() => press(page, "TSV"))).toContain("VERB(iobj>NOUN)\t20\t");
    await field(page, "What to compare").selectOption("groups");
    await field(page, "Request").fill(OBJECTS);
    await field(page, "Group by").fill("V.lemma");
    await press(page, "Compare");
    await follow(page, "Rarer here");
    await texts(page, ".groups tbody tr:first-child td:nth-child(-n+3)").toEqual(["orbit", "0", "1,230"]);
  });

  it("warns once of a reference that overlaps the subcorpus", async () => {
    const page = await visit("/search/compare", { within: "genre = fiction", against: "genre = fiction|news" });
    await texts(page, ".notice").toEqual([expect.stringContaining("40 of the corpus's own sentences")]);
  });

  it("sketches a word, and leads from a partner to its hits", async () => {
    const page = await visit("/search/sketch");
    await field(page, "Lemma").fill("give");
    await press(page, "Sketch");
    await texts(page, ".sketch .example").toContain("owl give vole chick");
    expect(await downloaded(() => press(page, "TSV"))).toContain("obj\tmouse\t15\t");
    await follow(page, "vole");
    await total(page).toEqual(["5 matches"]);
  });

  it("sorts and samples a concordance, and exports what it shows", async () => {
    const page = await visit("/search", { request: VERBS.request, within: "genre = fiction" });
    await field(page, "Show").selectOption("lines");
    await field(page, "Sort by").selectOption("right");
    await texts(page, ".lines li:first-child .after").toEqual(["hold key"]);
    await field(page, "Sample").selectOption("20");
    await texts(page, ".lines li").toHaveLength(20);
    const rows = (await downloaded(() => press(page, "TSV"))).trim().split("\n").slice(1);
    await texts(page, ".lines a").toEqual(rows.map((row) => row.split("\t")[2]));
  });

  it.each([
    ["/search", VERBS, "light"],
    ["/search", { request: OBJECTS, show: "lines" }, "dark"],
    ["/search/compare", { within: "genre = fiction" }, "dark"],
    ["/search/sketch", { lemma: "give" }, "light"],
  ])("fits a phone, and passes axe, at %s %j", async (path, query, colorScheme) => {
    const page = await visit(path, query, { ...PHONE, colorScheme });
    await total(page).toHaveLength(1);
    await press(page, "Pick: Subcorpus");
    await press(page, "genre");
    await texts(page, ".values button").toHaveLength(2);
    expect(await overflowOf(page)).toBeLessThanOrEqual(0);
    expect(await violationsIn(page)).toEqual([]);
  });
});

describe("the reader's place", () => {
  it("stays on Next as the pages turn, with each page read from its head", async () => {
    const page = await visit("/search", { request: OBJECTS });
    await page.getByRole("link", { name: "Next" }).focus();
    for (const number of [2, 3, 4]) {
      await settled(page);
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await page.keyboard.press("Enter");
      await texts(page, ".pager span").toEqual([`Page ${number} of 127`]);
      await expect.poll(async () => Math.abs((await page.locator(".results").boundingBox()).y)).toBeLessThan(40);
    }
  });

  it("comes back with Back", async () => {
    const page = await visit("/search", { request: OBJECTS });
    const link = page.getByRole("link", { name: "Its treelets" }).nth(7);
    await link.waitFor();
    await settled(page);
    await link.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const place = await page.evaluate(() => scrollY);
    expect(place).toBeGreaterThan(500);
    await link.click();
    await total(page).toEqual([expect.stringContaining("occurrences")]);
    await page.goBack();
    await texts(page, ".hits li").toHaveLength(10);
    await expect.poll(async () => Math.abs((await page.evaluate(() => scrollY)) - place)).toBeLessThan(2);
  });

  it("holds the request, sent or not, while another way to search is shown", async () => {
    const page = await visit("/search", { request: OBJECTS });
    await field(page, "Request").fill(`${OBJECTS} without {`);
    await follow(page, "By example");
    await field(page, "Sentence").fill("Owls hoot");
    await follow(page, "By pattern");
    await total(page).toEqual(["1,270 matches"]);
    expect(await field(page, "Request").inputValue()).toBe(`${OBJECTS} without {`);
    await follow(page, "By example");
    await expect.poll(() => field(page, "Sentence").inputValue()).toBe("Owls hoot");
  });
});

describe("a fault", () => {
  it("does not stop the same sentence from being sent again", async () => {
    const page = await visit("/search/treelets");
    await page.route("**/api/treelets?*", (route) => route.abort(), { times: 1 });
    await field(page, "Sentence").fill("The probe orbits.");
    await press(page, "Find treelets");
    await texts(page, "[role=alert]").toEqual([expect.stringContaining("does not answer")]);
    await press(page, "Find treelets");
    await texts(page, ".treelets code").toContain("probe");
  });

  it("is shown even if no field has its very text", async () => {
    const page = await visit("/search", { ...VERBS, associate: "V << Z % a comment" });
    await texts(page, "[role=alert]").toEqual([expect.stringContaining("Z is not declared")]);
  });

  it("goes once the request is mended", async () => {
    const page = await visit("/search", { request: "pattern { V -[obj]-> " });
    await texts(page, "[role=alert]").toHaveLength(1);
    const checked = page.waitForResponse((response) => response.url().includes("/api/check") && response.ok());
    await field(page, "Request").fill(OBJECTS);
    await checked;
    await texts(page, "[role=alert]").toEqual([]);
  });

  it.each([
    ["Group by", { key: "Z.lemma" }],
    ["Associate with", { associate: "V << Z" }],
    ["Subcorpus", { within: "genre =" }],
  ])("is shown at the field %s, until that is changed", async (label, fault) => {
    const page = await visit("/search", { ...VERBS, ...fault });
    await texts(page, "[role=alert]").toEqual([expect.stringMatching(`^${label}: `)]);
    expect(await page.locator("[aria-invalid=true]").inputValue()).toBe(Object.values(fault)[0]);
    await field(page, label).fill("");
    await texts(page, "[role=alert]").toEqual([]);
  });
});

it("opens on Search when there is only an index, and shows a small share as more than none", async () => {
  const page = await open(server.url);
  await field(page, "Request").fill(OBJECTS);
  await field(page, "Group by").fill("V.lemma");
  await press(page, "Search");
  await texts(page, "td.share").toEqual([" 97%", " 2%", " 1%", " <0.1%"]);
});

it("follows the index when it is written anew: its size, a treelet's counts, and a bookmarked sentence", async () => {
  onTestFinished(() => rewrite(NEWS + FICTION));
  const page = await visit("/search/treelets", { tree: 1269 });
  const owls = ".treelets li:last-child strong";
  await texts(page, owls).toContain("40");
  await expect.poll(() => page.url()).toContain("fingerprint=");

  await rewrite(FICTION + conllu("more", clause("owl", "eat", "vole")) + NEWS);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await texts(page, ".size").toEqual([expect.stringContaining("1,271 trees")]);
  await texts(page, owls).toContain("41");
  expect((await server.get("status")).search.trees).toBe(1271);
  await page.reload();
  await texts(page, ".treelets li:first-child code").toEqual(["hold(nsubj>owl obj>key)"]);

  await rewrite(NEWS);
  await page.reload();
  await texts(page, "[role=alert]").toEqual([expect.stringContaining("no longer in the index")]);
});
