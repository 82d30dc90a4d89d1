import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countMatches } from "../search/search.ts";
import { indexSentences, indexTrees } from "../store/treebank.ts";
import { bankOf, randomSentence, randomTree } from "../testing/random.ts";
import { sentenceOf, treeOf } from "../testing/trees.ts";
import { frequentTreelets } from "./frequent.ts";
import { findOccurrences } from "./occurrences.ts";
import { requestFor } from "./request-for.ts";
import { retrieve } from "./retrieve.ts";
import { findPrecedents, findSimilar } from "./similar.ts";

it("finds a treelet's occurrences again, from its shape and by its request", () => {
  const options = fc.record({
    sides: fc.boolean(),
    gaps: fc.boolean(),
    tag: fc.constantFrom("upos", undefined),
    label: fc.constantFrom("lemma", "xpos"),
  });
  const property = fc.property(bankOf(randomSentence()), randomSentence(4), options, (sentences, query, options) => {
    const bank = indexSentences(sentences, { segmentRows: 16 });
    for (const { shape, occurrences, trees } of retrieve(bank, query, options).treelets) {
      expect(countMatches(bank, requestFor(shape))).toMatchObject({ matches: occurrences, sentences: trees });
      const found = findOccurrences(bank, JSON.parse(JSON.stringify(shape)), { offset: 1 });
      expect(found).toMatchObject({ occurrences, trees });
      for (const { sentence, nodes } of found.hits) {
        expect(nodes.map((id, at) => sentence.words[id - 1][shape[at].column])).toEqual(
          shape.map(({ label }) => label),
        );
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it("refuses a shape that is no tree", () => {
  expect(() => requestFor([{ column: "lemma", label: "a", parent: 0 }])).toThrow(/not the shape/);
});

it("lists the treelets that the most trees hold", () => {
  const property = fc.property(bankOf(randomSentence(5)), (sentences) => {
    const bank = indexSentences(sentences, { segmentRows: 16 });
    const all = sentences
      .flatMap((sentence) => retrieve(bank, sentence, { all: true }).treelets)
      .filter(({ nodes }) => nodes.length > 1);
    const treesOf = new Map(all.map(({ text, trees }) => [text, trees]));
    const { treelets } = frequentTreelets(bank, { limit: 10 });
    expect(treelets.map(({ trees }) => trees)).toEqual([...treesOf.values()].sort((a, b) => b - a).slice(0, 10));
    expect(treelets.map(({ text }) => treesOf.get(text))).toEqual(treelets.map(({ trees }) => trees));
    expect(new Set(treelets.map(({ text }) => text)).size).toBe(treelets.length);
  });
  fc.assert(property, { seed: 1 });
});

describe("precedents", () => {
  it("come in the order of the largest piece that each tree shares with the query", () => {
    const largestShared = (tree, query) =>
      retrieve(indexTrees([tree]), query, { all: true }).treelets[0]?.nodes.length ?? 0;
    const property = fc.property(bankOf(randomTree()), randomTree(), (trees, query) => {
      const sizes = trees.map((tree) => largestShared(tree, query));
      const found = findPrecedents(indexTrees(trees), query).trees;
      expect(found.map(({ tree }) => sizes[tree])).toEqual(
        sizes
          .filter(Boolean)
          .sort((a, b) => b - a)
          .slice(0, 3),
      );
      expect(found.map(({ pieces }) => pieces[0].nodes.length)).toEqual(found.map(({ tree }) => sizes[tree]));
    });
    fc.assert(property, { seed: 1 });
  });

  it("prefer the smaller of two trees that share the same", () => {
    const bank = indexTrees(["a(b x y)", "a(b x)", "z"].map(treeOf));
    expect(findPrecedents(bank, treeOf("a(b c)")).trees.map(({ tree }) => tree)).toEqual([1, 0]);
  });
});

it("finds a sentence that shares rare words more alike than one that shares common ones", () => {
  const common = sentenceOf("it/PRON/2/nsubj is/VERB/0/root");
  const bank = indexSentences([common, common, common, sentenceOf("green/ADJ/2/amod tea/NOUN/0/root")]);
  const query = sentenceOf("it/PRON/2/nsubj is/VERB/0/root green/ADJ/4/amod tea/NOUN/2/obj");
  expect(findSimilar(bank, query, { limit: 1 }).trees).toMatchObject([
    { tree: 3, pieces: [{ text: "tea(amod>green)" }] },
  ]);
});
