import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { formatConllu, parseConllu } from "@espalier/trees";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { expandFolders } from "../node/folders.ts";
import { treeFile } from "../node/sources.ts";
import { retrieve } from "../retrieval/retrieve.ts";
import { countMatches, search } from "../search/search.ts";
import { indexSentences } from "../store/treebank.ts";
import { randomRequest, requestText } from "../testing/brute-search.ts";
import { randomSentence } from "../testing/random.ts";
import { conlluOf, sentenceOf } from "../testing/trees.ts";
import { Database } from "./database.ts";
import { openIndex } from "./open.ts";
import { replaceDatabase } from "./replace.ts";
import { SegmentStore } from "./segment-store.ts";
import { writeIndex } from "./write.ts";

const DOGS = conlluOf("Dogs/NOUN/2/nsubj bark/VERB/0/root");
const OWLS = conlluOf("Old/ADJ/2/amod owls/NOUN/3/nsubj hoot/VERB/0/root");
const FIXTURES = join(import.meta.dirname, "../../fixtures");

let folder;
let index;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "treelets-"));
  index = join(folder, "index.db");
});
afterEach(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}
const add = (paths, options?) =>
  writeIndex(
    index,
    paths.map((path) => treeFile(path)),
    options,
  );
const verbs = (bank = openIndex(index)) =>
  search(bank, "pattern { V [upos=VERB] }").hits.map(({ sentence, nodes }) => sentence.words[nodes.V - 1].form);

it("indexes a tree that is as deep as a tree may be", async () => {
  const deep = file("deep.ptb", `${"(S ".repeat(59_999)}a${")".repeat(59_999)}`);
  expect(await add([deep])).toMatchObject({ trees: 1, nodes: 60_000 });
});

it("refuses to grow past the rows that it can number", async () => {
  await add([file("dogs.conllu", DOGS)]);
  const database = new Database(index).exec(`UPDATE segments SET rows = ${2 ** 31 - 1}`);
  new SegmentStore(database, index).finish(0);
  database.close();
  await expect(add([file("owls.conllu", OWLS)])).rejects.toThrow("the limit is 2147483648");
});

it("opens an index of format version 1, and gives back its sentences as they were", () => {
  const bank = openIndex(join(FIXTURES, "version-1.db"));
  const text = readFileSync(join(FIXTURES, "version-1.conllu"), "utf8");
  const sentences = parseConllu(text);
  expect(sentences.map((_, tree) => formatConllu(bank.tree(tree))).join("")).toBe(text);
  expect(search(bank, 'pattern { X [lemma="not"] } global { is_projective }').hits).toMatchObject([
    { file: "version-1.conllu", line: 1 },
  ]);
  expect(retrieve(bank, sentences[0])).toEqual(retrieve(indexSentences(sentences), sentences[0]));
  expect(search(bank, "pattern { V -[E:obj]-> O }").hits).toMatchObject([{ nodes: { V: 0.1, O: 1 } }]);
  expect(search(bank, `pattern { X [textform="can't"] }`).hits).toMatchObject([{ nodes: { X: 2 } }]);
});

it("answers as an index in memory does, with precomputed treelets too", async () => {
  const sentences = fc.sample(randomSentence(9), { seed: 1, numRuns: 3000 });
  await add([file("a.conllu", sentences.map(formatConllu).join(""))], { precompute: 20 });
  const [stored, inMemory] = [openIndex(index), indexSentences(sentences)];
  const { get } = stored.precomputed;
  const used = [];
  stored.precomputed = { get: (key) => used[used.push(get(key)) - 1] };
  for (const query of sentences.slice(0, 20)) expect(retrieve(stored, query)).toEqual(retrieve(inMemory, query));
  expect(used.some(Boolean)).toBe(true);
  const request = "pattern { A -[x]-> B; B [Case=Nom] } without { A -> C; C << B }";
  expect(countMatches(stored, request)).toEqual(countMatches(inMemory, request));
});

it("answers a selective request from the few trees that it reads", async () => {
  const sentences = Array(20)
    .fill(fc.sample(randomSentence(9), { seed: 2, numRuns: 500 }))
    .flat();
  const rare = sentences.map((sentence, at) =>
    at % 601 > 0
      ? sentence
      : { ...sentence, words: sentence.words.map((word) => (word.id % 5 === 1 ? { ...word, lemma: "rare" } : word)) },
  );
  await add([file("a.conllu", rare.map(formatConllu).join(""))]);
  const inMemory = indexSentences(rare);
  const matchesOf = ({ hits }) =>
    hits.map(({ tree, nodes, sentence }) => JSON.stringify([tree, nodes, sentence.words])).sort();
  const property = fc.property(randomRequest, (request) => {
    const text = `${requestText(request)} pattern { A [lemma=rare] }`;
    const stored = openIndex(index);
    const found = search(stored, text, { limit: 0 });
    expect(stored.segments[0].isMostlyOnDisk).toBe(true);
    expect(found).toEqual(search(inMemory, text, { limit: 0 }));
    if (found.matches < 300)
      expect(matchesOf(search(stored, text, { limit: 300 }))).toEqual(
        matchesOf(search(inMemory, text, { limit: 300 })),
      );
    stored.close();
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

it("starts a new segment before a vocabulary outgrows two bytes", async () => {
  const lines = Array.from({ length: 70_000 }, (_, at) => `1\tw${at}\t_\tX\t_\t_\t0\troot\t_\t_\n\n`);
  await add([file("a.conllu", lines.join(""))]);
  expect(search(openIndex(index), "pattern { X [form=w69999|w0] }").hits.map(({ line }) => line)).toEqual([1, 139_999]);
});

describe("adding files", () => {
  it("keeps what is there, and counts no file twice", async () => {
    const [dogs, owls] = [file("dogs.conllu", DOGS), file("owls.conllu", OWLS)];
    await add([dogs]);
    expect(await add([owls, dogs, join(folder, ".", "owls.conllu")])).toMatchObject({
      trees: 2,
      nodes: 5,
      empty: [],
      copies: [],
    });
    expect(verbs()).toEqual(["bark", "hoot"]);
  });

  it("replaces the trees of a file that has changed", async () => {
    await add([file("a.conllu", DOGS), file("b.conllu", OWLS)]);
    await add([file("a.conllu", conlluOf("Go/VERB/0/root"))]);
    expect(verbs()).toEqual(["hoot", "Go"]);
  });

  it("leaves out a copy, unless told to keep it", async () => {
    const [original, copy] = [file("a.conllu", DOGS), file("b.conllu.gz", gzipSync(DOGS.replaceAll("\n", "\r\n")))];
    await add([original]);
    expect(await add([copy])).toMatchObject({ trees: 1, nodes: 2, empty: [], copies: [{ file: copy, original }] });
    expect((await add([copy], { keepCopies: true })).trees).toBe(2);
  });

  it("keeps a file that differs from another only in the middle", async () => {
    const [a, b] = [DOGS, DOGS.replace("bark", "yelp")].map((middle, at) => file(`${at}.conllu`, OWLS + middle + OWLS));
    expect((await add([a, b])).trees).toBe(6);
  });

  it("names a file that has no trees", async () => {
    const empty = file("b.conllu", "");
    expect(await add([file("a.conllu", DOGS), empty])).toMatchObject({ trees: 1, empty: [empty] });
  });

  it("starts afresh when told to", async () => {
    await add([file("a.conllu", DOGS)]);
    await add([file("b.conllu", OWLS)], { replace: true });
    expect(verbs()).toEqual(["hoot"]);
  });

  it("takes the tree files of a folder, and names the others", () => {
    mkdirSync(join(folder, "sub"));
    const [b, a, readme] = [file("sub/b.CONLLU", OWLS), file("a.conllu", DOGS), file("README.txt", "")];
    file(".hidden.conllu", DOGS);
    expect(expandFolders([folder])).toEqual({ files: [a, b], ignored: [readme] });
  });

  it("refuses another kind of tree", async () => {
    await expect(add([file("a.conllu", DOGS), file("b.ptb", "(S a)")])).rejects.toThrow(
      /b.ptb: this file holds constituent trees/,
    );
  });
});

describe("safety", () => {
  it("leaves the old index whole, and nothing else behind, when a write fails", async () => {
    await add([file("a.conllu", DOGS)]);
    const before = readFileSync(index);
    await expect(add([file("b.conllu", `${OWLS}1\tbroken\n`)])).rejects.toThrow(/b.conllu:5:/);
    expect(readFileSync(index).equals(before)).toBe(true);
    expect(readdirSync(folder).sort()).toEqual(["a.conllu", "b.conllu", "index.db"]);
  });

  it("says that the disk is full, and leaves the old index whole", async () => {
    await add([file("a.conllu", DOGS)]);
    const fill = async (database) => database.exec("PRAGMA max_page_count = 1; CREATE TABLE more (x)");
    await expect(replaceDatabase(index, true, fill)).rejects.toMatchObject({
      name: "InputError",
      problem: "the disk is full.",
    });
    expect([verbs(), readdirSync(folder).sort()]).toEqual([["bark"], ["a.conllu", "index.db"]]);
  });

  it("gives a reader one snapshot, and turns a second writer away", async () => {
    await add([file("a.conllu", DOGS)]);
    const early = openIndex(index);
    async function* read() {
      yield [sentenceOf("Go/VERB/0/root")];
      expect(verbs()).toEqual(["bark"]);
      await expect(add([file("b.conllu", OWLS)])).rejects.toThrow(/another process is writing/);
    }
    await writeIndex(index, [{ path: "-", kind: "dependency", format: "test", read }]);
    expect([verbs(early), early.isStale(), verbs()]).toEqual([["bark"], true, ["bark", "Go"]]);
  });

  it("is not held up by what a killed writer left", async () => {
    file("index.db.partial", "rubbish");
    file("index.db.lock", "");
    expect((await add([file("a.conllu", DOGS)])).trees).toBe(1);
  });

  it("overwrites nothing but an index", async () => {
    new Database(index).exec("CREATE TABLE mine (x)").close();
    await expect(add([file("a.conllu", DOGS)], { replace: true })).rejects.toThrow(/not an Espalier index/);
    expect(() => openIndex(file("notes.txt", "Some notes that are long enough to be read."))).toThrow(
      /not an Espalier index/,
    );
  });

  it.each([
    ["PRAGMA user_version = 2", /format version 2/],
    ["UPDATE chunks SET data = zeroblob(length(data)) WHERE part = 'steps/parent'", /damaged/],
    ["DELETE FROM chunks WHERE part = 'vocabulary/upos'", /damaged/],
    ["UPDATE chunks SET total = total - 1", /damaged/],
    ["DELETE FROM segments", /damaged/],
    ["DROP TABLE segments", /damaged/],
  ])("notices %s", (change, message) => {
    copyFileSync(join(FIXTURES, "version-1.db"), index);
    new Database(index).exec(change).close();
    expect(() => verbs()).toThrow(message);
  });

  it("notices a file that is cut short", () => {
    file("index.db", readFileSync(join(FIXTURES, "version-1.db")).subarray(0, 20_000));
    expect(() => verbs()).toThrow(/cut short/);
  });
});
