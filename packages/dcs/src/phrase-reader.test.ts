import { InputError } from "@espalier/io";
import fc from "fast-check";
import { expect, it } from "vitest";
import { loadVectors } from "./node/files.ts";
import { PhraseReader } from "./phrase-reader.ts";
import { sentence } from "./testing/sentences.ts";

const TREES = {
  "John killed Bob": "john/PROPN/2/nsubj kill/VERB/0/root bob/PROPN/2/obj",
  "a cup of tea fell": "a/DET/2/det cup/NOUN/5/nsubj of/ADP/4/case tea/NOUN/2/nmod fall/VERB/0/root",
};

/** Any other text is a run of nouns, each hanging on the one before. */
function parse(text) {
  const spans = Array.from(text.matchAll(/\S+/g), ({ index, 0: word }) => ({ start: index, end: index + word.length }));
  const tree = TREES[text.replace(/\s+/g, " ")] ?? spans.map((_, at) => `tea/NOUN/${at}/compound`).join(" ");
  return spans.length > 0 ? [{ ...sentence(tree), spans }] : [];
}

const reader = new PhraseReader(await loadVectors(), parse);

it.each([
  [" Tea\r", "tea/NOUN"],
  ["ｔｅａ", "tea/NOUN"],
  ["watch", "watch/NOUN"],
  ["Watch/verb", "watch/VERB"],
  ["John killed [Bob]", "bob/NOUN"],
  ["[John ] killed Bob", "john/NOUN"],
  ["[a cup of tea] fell", "cup/NOUN"],
])("reads the filler %j as %s", async (text, word) => {
  expect(await reader.filler(text)).toMatchObject({ word });
});

it.each([
  ["John killed Bob", /does not mark its filler/],
  ["[John] killed [Bob]", /one pair of brackets/],
  ["John [killed Bob", /one pair of brackets/],
  ["qzxv/NOUN", /do not know/],
])("refuses the filler %j", async (text, message) => {
  await expect(reader.filler(text)).rejects.toThrow(message);
});

it("gives a node or an input error, whatever is typed", async () => {
  const typed = fc.string({ unit: fc.constantFrom("tea", " ", "_", "[", "]", "/", "NOUN", "$&", "\n", "🙂") });
  const property = fc.asyncProperty(typed, fc.constantFrom("phrase", "filler", "slot"), async (text, method) => {
    const result = await reader[method](text).catch((error) => error);
    expect(result instanceof InputError || typeof result.word === "string").toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
