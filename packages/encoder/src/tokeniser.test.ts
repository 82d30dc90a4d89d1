import fc from "fast-check";
import { expect, it } from "vitest";
import { Tokeniser } from "./index.ts";
import { TOKENISER, VOCABULARY } from "./testing/tiny-bert.ts";

const tokeniser = new Tokeniser({ definition: TOKENISER, config: {} });
const spelt = (tokens) => tokens.map((token) => VOCABULARY[token]).join(" ");

it("says where each word's tokens lie", () => {
  const { tokens, words } = tokeniser.words(["Öpen", "\u200b", "blinds?", "☃"]);
  expect(spelt(tokens)).toBe("[CLS] open blind ##s ? [UNK] [SEP]");
  expect(words).toEqual([[1], [], [2, 3, 4], [5]]);
});

it("cuts words as it does running text, and gives each token to one word", () => {
  const odd = fc.constantFrom(
    "",
    " ",
    "\u0301",
    "\ud800",
    "\u0000",
    "木a木",
    "👨‍👩‍👧",
    "__proto__",
    "a b",
    "[SEP]",
    "a".repeat(101),
  );
  const word = fc.oneof(odd, fc.string({ unit: "binary" }), fc.string({ unit: "grapheme" }), fc.string());
  const property = fc.property(fc.array(word), (sentence) => {
    const { tokens, words } = tokeniser.words(sentence);
    expect(tokens).toEqual(tokeniser.text(sentence.join(" ")));
    expect(words.flat()).toEqual([...tokens.keys()].slice(1, -1));
    const alone = sentence.map((each) => tokeniser.text(each).slice(1, -1));
    expect(words.map((positions) => positions.map((at) => tokens[at]))).toEqual(alone);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("lowers a final capital sigma as Python's tokeniser does, and only if the model lowers case", () => {
  expect(spelt(tokeniser.word("ΣΣ"))).toBe("σ ##σ");
  const definition = { ...TOKENISER, normalizer: { ...TOKENISER.normalizer, lowercase: false } };
  expect(spelt(new Tokeniser({ definition, config: {} }).word("ΣΣ"))).toBe("[UNK]");
});
