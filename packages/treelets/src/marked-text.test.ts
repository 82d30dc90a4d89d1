import { parsePenn } from "@espalier/trees";
import { expect, it } from "vitest";
import { keywordInContext, markedText } from "./marked-text.ts";
import { sentenceOf } from "./testing/trees.ts";

const shown = (tree, ids) =>
  markedText(tree, ids)
    .map(({ text, matched }) => (matched ? `[${text}]` : text))
    .join("");

it("keeps a multiword token whole, and its spacing", () => {
  const sentence = {
    ...sentenceOf("I/PRON/4/nsubj ca/AUX/4/aux n't/PART/4/advmod go/VERB/0/root"),
    multiwordTokens: [{ first: 2, last: 3, form: "can't", feats: "_", misc: "SpaceAfter=No" }],
  };
  expect(shown(sentence, [0, 3])).toBe("I [can't]go");
  expect(shown(sentence, [1, 2])).toBe("[I can't]go");
});

it("marks the words of a matched phrase", () => {
  expect(shown(parsePenn("(S (NP (DT the) (NN moon)) (VP (VBZ rises)))")[0], [2])).toBe("[the moon] rises");
});

it("splits the text as it was written around a match", () => {
  const plain = sentenceOf("I/PRON/4/nsubj do/AUX/4/aux n't/PART/4/advmod know/VERB/0/root ./PUNCT/4/punct");
  const words = plain.words.map((word) => (word.id === 4 ? { ...word, misc: "SpaceAfter=No" } : word));
  const sentence = { ...plain, words, multiwordTokens: [{ first: 2, last: 3, form: "don't", feats: "_", misc: "_" }] };
  expect(keywordInContext(sentence, [1])).toEqual({ left: "", keyword: "I", right: "don't know." });
  expect(keywordInContext(sentence, [3, 4], (word) => `[${word}]`)).toEqual({
    left: "I",
    keyword: "[don't] [know]",
    right: ".",
  });
});
