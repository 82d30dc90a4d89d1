import fc from "fast-check";
import { expect, it } from "vitest";
import { retrieve } from "../retrieval/retrieve.ts";
import { indexSentences } from "../store/treebank.ts";
import { bankOf, randomSentence } from "../testing/random.ts";
import { sentenceOf } from "../testing/trees.ts";
import { extractRules } from "./extract.ts";
import { ParallelTreebank } from "./parallel-treebank.ts";

const english = indexSentences(
  ["I/P/2/nsubj like/V/0/root tea/N/2/obj", "we/P/2/nsubj like/V/0/root cats/N/2/obj"].map(sentenceOf),
);
const spanish = indexSentences(
  ["me/P/2/iobj gusta/V/0/root té/N/2/nsubj", "nos/P/2/iobj gusta/V/0/root gatos/N/2/nsubj"].map(sentenceOf),
);
const STRAIGHT = "0-0 1-1 2-2";

function rulesFor(query, alignments) {
  const { rules } = extractRules(new ParallelTreebank(english, spanish, alignments), sentenceOf(query));
  return rules.map(({ source, target, count, occurrences }) => `${source} => ${target} ${count}/${occurrences}`);
}

it("turns omitted children into linked variables, and counts the rules", () => {
  expect(rulesFor("they/P/2/nsubj like/V/0/root tea/N/2/obj", [STRAIGHT, STRAIGHT])).toEqual([
    "like(nsubj>[X1] obj>tea) => gusta(iobj<[X1] nsubj>té) 1/1",
    "like(nsubj>[X1] obj>[X2]) => gusta(iobj<[X1] nsubj>[X2]) 2/2",
    "tea => té 1/1",
  ]);
});

it.each([
  ["are also aligned to a word outside", "1-2 2-2"],
  ["are not connected", "2-0 2-2"],
  ["do not exist", ""],
])("gives no rule where the target words %s", (_, links) => {
  expect(rulesFor("tea/N/0/root", [links, STRAIGHT])).toEqual([]);
});

it("translates a treebank into itself with one rule for each occurrence", () => {
  const property = fc.property(bankOf(randomSentence()), randomSentence(), (sentences, query) => {
    const bank = indexSentences(sentences, { segmentRows: 16 });
    const identity = sentences.map(({ words }) => words.map((_, at) => `${at}-${at}`).join(" "));
    const { rules } = extractRules(new ParallelTreebank(bank, bank, identity), query, { sides: true, maxSize: 3 });
    const { treelets } = retrieve(bank, query, { sides: true, maxSize: 3, all: true });
    expect(rules.map(({ target }) => target)).toEqual(rules.map(({ source }) => source));
    expect(rules.reduce((sum, { count }) => sum + count, 0)).toBe(
      treelets.reduce((sum, { occurrences }) => sum + occurrences, 0),
    );
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  [[STRAIGHT], /1 lines for 2 sentence pairs/],
  [[STRAIGHT, "0-3"], /links.txt:2: the link 0-3 does not fit/],
  [["0:1", ""], /links.txt:1: "0:1" is not a link/],
])("refuses the alignments %j", (lines, message) => {
  expect(() => new ParallelTreebank(english, spanish, lines, "links.txt")).toThrow(message);
});

it("gives a query the same rules whatever was asked before it", () => {
  const sentences = fc.sample(randomSentence(), { numRuns: 400, seed: 1 });
  const bank = indexSentences(sentences);
  const identity = sentences.map(({ words }) => words.map((_, at) => `${at}-${at}`).join(" "));
  const used = new ParallelTreebank(bank, bank, identity);
  for (const options of [{}, { sides: true }, { sample: 120 }]) {
    for (const query of sentences.slice(0, 4)) {
      const fresh = new ParallelTreebank(bank, bank, identity);
      expect(extractRules(used, query, options)).toEqual(extractRules(fresh, query, options));
    }
  }
});
