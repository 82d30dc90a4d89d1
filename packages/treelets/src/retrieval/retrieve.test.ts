import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { indexInMemory, indexSentences, indexTrees } from "../store/treebank.ts";
import { bruteRetrieve } from "../testing/brute-retrieval.ts";
import { bankOf, randomForest, randomSentence, randomTree } from "../testing/random.ts";
import { sentenceOf, treeOf } from "../testing/trees.ts";
import { frequentTreelets } from "./frequent.ts";
import { retrieve } from "./retrieve.ts";

const summaries = (treelets) =>
  treelets.map(({ nodes, penalty, occurrences, trees }) => `${nodes} -${penalty}: ${occurrences} in ${trees}`).sort();
const table = ({ treelets }) =>
  Object.fromEntries(treelets.map(({ text, occurrences, trees }) => [text, [occurrences, trees]]));

describe("the worked example", () => {
  const bank = indexTrees(["a(b d d)", "a(d b(c))", "e(b(c) d)"].map(treeOf));
  const query = treeOf("a(b(c) d)");
  const maximal = {
    b: [3, 3],
    d: [4, 3],
    "a(b)": [2, 2],
    "a(d)": [3, 2],
    "b(c)": [2, 2],
    "a(b(c))": [1, 1],
    "a(b d)": [2, 1],
  };

  it("has seven maximal treelets", () => {
    expect(table(retrieve(bank, query))).toEqual(maximal);
  });

  it("has two more that are dominated", () => {
    expect(table(retrieve(bank, query, { all: true }))).toEqual({ ...maximal, a: [2, 2], c: [2, 2] });
  });
});

it.each([["NFC"], ["NFD"], ["NFC", "NFD"]])("matches words whatever their normal form, in index %#", (...forms) => {
  const sentence = (form) => sentenceOf("café/N/0/root crème/N/1/nmod".normalize(form));
  const bank = indexSentences([...forms, ...forms].map(sentence));
  const count = 2 * forms.length;
  for (const form of ["NFC", "NFD"]) {
    const expected = { café: [count, count], crème: [count, count], "café(nmod>crème)": [count, count] };
    expect(table(retrieve(bank, sentence(form), { all: true }))).toEqual(expected);
  }
  expect(table(frequentTreelets(bank))).toEqual({ "café(nmod>crème)": [count, count] });
});

describe("with lists long enough for bitmaps and the cache", () => {
  it.each([
    ["dependency", randomSentence(), { tag: "upos", gaps: true }],
    ["forest", randomForest(), {}],
  ])("copies of a %s index multiply its counts", (kind, tree, options) => {
    const trees = fc.sample(tree, { seed: 1, numRuns: 8 });
    const [few, many] = [trees, Array(300).fill(trees).flat()].map((some) => indexInMemory(kind, some));
    for (const query of trees) {
      const expected = retrieve(few, query, options).treelets.map((treelet) => ({
        ...treelet,
        occurrences: 300 * treelet.occurrences,
        trees: 300 * treelet.trees,
      }));
      expect(retrieve(many, query, options).treelets).toEqual(expected);
    }
  });

  it("a query is cut short at the same place, whatever came before it", () => {
    const query = sentenceOf("a/N/2/x b/V/0/root c/N/2/y d/N/3/x");
    const bank = indexSentences(Array(1000).fill(query));
    const ask = () => retrieve(bank, query, { tag: "upos", budget: 60_000 });
    const first = ask();
    expect(first.truncated && first.treelets.length > 0).toBe(true);
    expect(ask()).toEqual(first);
  });
});

describe("retrieval equals brute force", () => {
  const limits = fc.record({
    all: fc.constantFrom(false, false, true),
    maxSize: fc.constantFrom(undefined, undefined, undefined, 1, 2, 3, 5),
  });
  it.each([
    ["plain trees", "plain", randomTree(), randomTree(), {}],
    ["dependency trees", "dependency", randomSentence(7), randomSentence(7), {}],
    ["labels that are tags", "dependency", randomSentence(), randomSentence(), { label: "upos" }],
    ["postings alone", "dependency", randomSentence(), randomSentence(), { lookup: "postings" }],
    ["sides", "dependency", randomSentence(), randomSentence(), { sides: true }],
    ["words or tags", "dependency", randomSentence(), randomSentence(5), { tag: "upos", maxPenalty: 2 }],
    ["gaps", "dependency", randomSentence(), randomSentence(), { gaps: true, maxPenalty: 2 }],
    [
      "all at once",
      "dependency",
      randomSentence(),
      randomSentence(5),
      { tag: "upos", gaps: true, sides: true, maxPenalty: 2 },
    ],
    ["constituent trees", "constituent", randomTree(), randomTree(), {}],
    ["forests", "forest", randomForest(), randomForest(), {}],
    ["a tree in forests", "forest", randomForest(), randomTree(), {}],
    ["a forest in trees", "constituent", randomTree(), randomForest(), {}],
  ])("on %s", (name, kind, indexed, queries, variant) => {
    const property = fc.property(bankOf(indexed), queries, limits, fc.boolean(), (others, query, limit, isIndexed) => {
      const trees = isIndexed && !name.includes(" in ") ? [...others, query] : others;
      const options = { ...variant, ...limit };
      const { treelets, truncated } = retrieve(indexInMemory(kind, trees, { segmentRows: 16 }), query, options);
      const [found, expected] = [treelets, bruteRetrieve(kind, trees, query, options)].map(summaries);
      expect(truncated).toBe(false);
      if (query.hyperedges) expect(new Set(found)).toEqual(new Set(expected));
      else expect(found).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe("the budget", () => {
  const wide = (label) => ({
    label: "r",
    children: Array.from({ length: 18 }, (_, at) => ({ label: label(at), children: [] })),
  });

  it("is hardly touched by a wide query that is in the index", () => {
    const query = wide((at) => `c${at}`);
    const { treelets, truncated } = retrieve(indexTrees([query]), query, { budget: 50_000 });
    expect([treelets.map(({ nodes }) => nodes.length), truncated]).toEqual([[19], false]);
  });

  it("stops 18 children that are all alike", () => {
    const query = wide(() => "c");
    expect(retrieve(indexTrees([query]), query).truncated).toBe(true);
  });

  it("goes to the lowest penalty first", () => {
    const query = sentenceOf("she/PRON/2/nsubj ate/VERB/0/root figs/NOUN/2/obj");
    const bank = indexSentences([query, sentenceOf("he/PRON/2/nsubj ate/VERB/0/root nuts/NOUN/2/obj")]);
    const whole = retrieve(bank, query, { tag: "upos" }).treelets;
    const cut = retrieve(bank, query, { tag: "upos", budget: 1200 });
    expect(cut.truncated).toBe(true);
    expect(cut.treelets.filter(({ penalty }) => penalty === 0)).toEqual(whole.filter(({ penalty }) => penalty === 0));
    expect(table({ treelets: whole })["ate(nsubj>[PRON] obj>[NOUN])"]).toEqual([2, 2]);
  });
});

it('tells "she said" from "said she" only when asked', () => {
  const bank = indexSentences([sentenceOf("said/VERB/0/root she/PRON/1/nsubj")]);
  const query = sentenceOf("she/PRON/2/nsubj said/VERB/0/root");
  expect(table(retrieve(bank, query))).toEqual({ "said(nsubj>she)": [1, 1] });
  expect(table(retrieve(bank, query, { sides: true }))).toEqual({ said: [1, 1], she: [1, 1] });
});

it("has no limit of 255 nodes", () => {
  const chain = treeOf(`${Array.from({ length: 1000 }, (_, at) => `n${at}`).join("(")}${")".repeat(999)}`);
  expect(retrieve(indexTrees([chain]), chain).treelets.map(({ nodes }) => nodes.length)).toEqual([1000]);
});

it("refuses a query of another kind", () => {
  expect(() => retrieve(indexTrees([treeOf("a")]), sentenceOf("a/X/0/root"))).toThrow(/holds plain trees/);
});
