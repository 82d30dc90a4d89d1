import fc from "fast-check";
import { expect, it } from "vitest";
import { indexInMemory, indexSentences } from "../store/treebank.ts";
import { randomLayeredRequest, randomPhraseRequest, requestText } from "../testing/brute-search.ts";
import { bankOf, randomLayeredSentence, randomTree } from "../testing/random.ts";
import { sentenceOf } from "../testing/trees.ts";
import { narrowRequest } from "./group-request.ts";
import { countMatches, groupMatches } from "./search.ts";

const REQUEST = "pattern { e: A -> B; D$ [] } % a comment";
const SHARED_KEYS = [
  "A#D$",
  "D$#B#A",
  "B.form % a comment",
  "delta(A,D$)",
  "e.length",
  "proj_size(D$)",
  "D$.__id__",
  "A.__out__",
  "length(B,D$)[gap=2]",
  "delta(B,D$)[gap=0.1, min=-1.2, max=2]",
  "A -> D$",
  "D$ <-> B",
  "% a comment\n  whether { D$ << A; A -> Z }",
];
const WORD_KEYS = ["B.Case", "B.textform", "B.form[gap=0.1]", "e.label", "e.2", "e.enhanced", "meta.sent_id", "meta.x"];

/** Forms that a request has to quote, that look like numbers, or that differ only in their normalisation. */
const form = fc.constantFrom("A", '"a\\', "01", "0.3", "1e-7", "ệ", "e\u0323\u0302", "ê\u0323", ";", "\u037E");
const oddSentence = fc
  .tuple(randomLayeredSentence(), fc.array(form, { minLength: 4, maxLength: 4 }))
  .map(([sentence, forms]) => ({
    ...sentence,
    words: sentence.words.map((word, at) => ({ ...word, form: forms[at] })),
  }));

it.each([
  ["dependency", oddSentence, randomLayeredRequest, [...SHARED_KEYS, ...WORD_KEYS]],
  ["constituent", randomTree(5), randomPhraseRequest, [...SHARED_KEYS, "A.label"]],
])("finds the matches of each group of %s trees, and no others", (kind, tree, requests, allKeys) => {
  const someKeys = fc.array(fc.constantFrom(...allKeys), { minLength: 1, maxLength: 2 });
  const property = fc.property(bankOf(tree), requests, someKeys, (trees, { pattern }, keys) => {
    const request = `${requestText({ pattern: pattern.slice(0, 1), filters: [] })} ${REQUEST}`;
    const bank = indexInMemory(kind, trees, { segmentRows: 20 });
    for (const { values, matches, sentences } of groupMatches(bank, request, keys).groups.slice(0, 4)) {
      if (values.includes("__multi__")) continue;
      const { groups } = groupMatches(bank, narrowRequest(request, keys, values), keys);
      expect(groups).toMatchObject([{ values, matches, sentences }]);
      expect(countMatches(bank, narrowRequest(request, keys, values)).matches).toBe(matches);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it("puts all spellings of a word in one group", () => {
  const bank = indexSentences([sentenceOf("ệ/X/0/root e\u0323\u0302/X/1/dep ê\u0323/X/1/dep")]);
  expect(groupMatches(bank, "pattern { X [form=/./] }", ["X.form"]).groups).toMatchObject([
    { values: ["ệ"], matches: 3 },
  ]);
});

it("has no request for a value that several keys may have given", () => {
  expect(narrowRequest(REQUEST, ["B.Case/Number"], ["Nom"])).toBeUndefined();
  expect(narrowRequest(REQUEST, ["(A.form, B.form)"], ["(a,b)"])).toBeUndefined();
});
