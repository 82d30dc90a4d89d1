import { parsePenn } from "@espalier/trees";
import fc from "fast-check";
import { expect, it } from "vitest";
import { concordance } from "./concordance.ts";
import { keywordInContext } from "./marked-text.ts";
import { Search } from "./search/search.ts";
import { indexConstituents, indexSentences } from "./store/treebank.ts";
import { randomSentence } from "./testing/random.ts";
import { sentenceOf } from "./testing/trees.ts";

const hitsOf = (bank, request, options?) => [...concordance(new Search(bank, request), options)];
const linesOf = (hits) => hits.map(({ sentence, nodes }) => keywordInContext(sentence, Object.values(nodes)));

it.each(["left", "match", "right"])("sorts by %s as a sort of the printed lines does", (sort) => {
  const keyOf = ({ left, keyword, right }) => {
    const words = { left: left.split(" ").reverse(), match: `${keyword} ${right}`.split(" "), right: right.split(" ") };
    return words[sort].filter(Boolean).slice(0, 5).join(" ").toLowerCase();
  };
  const property = fc.property(fc.array(randomSentence(9), { maxLength: 12 }), (sentences) => {
    const spaced = sentences.map((each) => ({ ...each, words: each.words.map((word) => ({ ...word, misc: "_" })) }));
    const bank = indexSentences(spaced, { segmentRows: 30 });
    const expected = linesOf(hitsOf(bank, "pattern { A -> B }")).sort((a, b) =>
      keyOf(a) < keyOf(b) ? -1 : Number(keyOf(a) > keyOf(b)),
    );
    expect(linesOf(hitsOf(bank, "pattern { A -> B }", { sort }))).toEqual(expected);
    expect(linesOf(hitsOf(bank, "pattern { A -> B }", { sort, offset: 2, limit: 3 }))).toEqual(expected.slice(2, 5));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it("sorts as a dictionary does, and a phrase by what follows all of it", () => {
  const trees = ["Zoo", "élan", "apple", "Eve"].map((word, at) => `(S (NP (DT the) (NN n${at})) (X ${word}))`);
  const hits = hitsOf(indexConstituents(parsePenn(trees.join("\n"))), "pattern { P [label=NP] }", { sort: "right" });
  expect(linesOf(hits).map(({ right }) => right)).toEqual(["apple", "élan", "Eve", "Zoo"]);
});

it("samples each hit equally often, in the order of the corpus, and alike for one seed", () => {
  const bank = indexSentences(Array(20).fill(sentenceOf("Go/VERB/0/root")), { segmentRows: 12 });
  const search = new Search(bank, "pattern { V [upos] }");
  const draw = (sample, seed) => Array.from(concordance(search, { sample, seed }), ({ tree }) => tree);
  const times = Array(20).fill(0);
  for (let seed = 0; seed < 1000; seed++) {
    const trees = draw(4, seed);
    expect(trees).toEqual([...new Set(trees)].sort((a, b) => a - b));
    expect(trees).toHaveLength(4);
    for (const tree of trees) times[tree]++;
  }
  // Each is due 200 times, give or take 13.
  for (const count of times) expect(Math.abs(count - 200)).toBeLessThan(45);
  expect(draw(4, 7)).toEqual(draw(4, 7));
  expect(draw(50, 1)).toHaveLength(20);
});
