import { describe, expect, it } from "vitest";
import { espalier, refused, times, works, write } from "./harness.ts";

const WORDS = "the old dog saw a small cat near".split(" ");
const words = (count) => times(count, (at) => WORDS[at % WORDS.length]);
const conllu = (count) =>
  `${words(count)
    .map((form, at) => `${at + 1}\t${form}\t${form}\tNOUN\tNN\t_\t${at}\t${at ? "dep" : "root"}\t_\t_\n`)
    .join("")}\n`;

const parsing = (input, flags = [], caps = {}) =>
  espalier(["syntax", "parse", "--json", "--threads", "1", ...flags], { input, ...caps });
const parse = async (...args) => (await works(parsing(...args))).json();
const formsOf = (sentences) => sentences.flatMap((sentence) => sentence.words.map(({ form }) => form));

describe("200 tokens in a sentence found in text", () => {
  it("keeps a list of 199 whole", async () => {
    const sentences = await parse(`We saw ${times(98, () => "dogs").join(", ")} there.`);
    expect(sentences.map((sentence) => sentence.words.length)).toEqual([199]);
  });

  it("cuts 20,000 without losing a word", async () => {
    const sentences = await parse(words(20_000).join(" "));
    expect(formsOf(sentences)).toEqual(words(20_000));
    expect(Math.max(...sentences.map((sentence) => sentence.words.length))).toBeLessThanOrEqual(200);
  });
});

describe("400 words in a given sentence", () => {
  it.each([400, 40_000])("makes one tree of %i", async (count) => {
    const [sentence, ...others] = await parse(conllu(count), ["--format", "conllu"], { seconds: 20 });
    expect(others).toEqual([]);
    expect(formsOf([sentence])).toEqual(words(count));
    const [root, ...otherRoots] = sentence.words.filter(({ head }) => head === 0);
    expect(otherRoots).toEqual([]);
    const pieceOf = (id) => Math.floor((id - 1) / 400);
    const joins = sentence.words.filter(({ id, head }) => head > 0 && Math.abs(pieceOf(id) - pieceOf(head)) > 1);
    expect(joins.length > 90).toBe(count > 400);
    for (const join of joins) expect(join).toMatchObject({ head: root.id, deprel: "parataxis" });
  });
});

describe("2,000 words in a training sentence", () => {
  const train = async (count, caps?) => {
    const treebank = await write("long.conllu", conllu(3) + conllu(count));
    return espalier(
      ["syntax", "train", treebank, "--out", "long.safetensors", "--epochs", "1", "--threads", "1"],
      caps,
    );
  };

  it("learns from 2,000", async () => {
    expect((await works(train(2000, { megabytes: 1024, seconds: 20 }))).stdout).toContain("from 2 sentences");
  });

  it("refuses 50,000", () => refused(train(50_000), "long.conllu:5: this sentence has 50000 words"));
});

describe("4,096 characters in a token", () => {
  it("keeps 4,096 whole", async () => {
    expect(formsOf(await parse(`We saw ${"x".repeat(4096)} there`))).toEqual(["We", "saw", "x".repeat(4096), "there"]);
  });

  it("cuts 409,600 into a hundred", async () => {
    expect(formsOf(await parse("x".repeat(409_600)))).toEqual(times(100, () => "x".repeat(4096)));
  });
});

describe.each(["x", " ", "-"])("2²⁰ characters from one word's start to the next, filled with %j", (filler) => {
  const text = (length) => `A${filler.repeat(length - 2)} dog`;

  it("takes 2²⁰", async () => {
    expect(formsOf(await parse(text(2 ** 20))).join("")).toBe(text(2 ** 20).replaceAll(" ", ""));
  });

  it("refuses 2²⁶", () => refused(parsing(text(2 ** 26)), "no new word starts for more than 1048576 characters"));
});

describe("8 layers and a width of 1,024 in training", () => {
  const train = async (layers, width, caps?) => {
    const flags = ["--layers", String(layers), "--width", String(width), "--epochs", "1", "--threads", "1"];
    return espalier(
      ["syntax", "train", await write("short.conllu", conllu(5)), "--out", "wide.safetensors", ...flags],
      caps,
    );
  };

  it.each([
    [8, 80],
    [1, 1024],
  ])("trains %i of %i", (layers, width) => works(train(layers, width, { megabytes: 1024, seconds: 20 })));

  it.each([
    [800, 80],
    [1, 100_000],
  ])("refuses %i of %i", (layers, width) => refused(train(layers, width), "too large"));
});
