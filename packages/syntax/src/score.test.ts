import { expect, it } from "vitest";
import { MEASURES, scoreTrees } from "./score.ts";
import { tree } from "./testing/trees.ts";

const gold = [tree("I/PRON/4/nsubj do/AUX/4/aux n't/PART/4/advmod know/VERB/0/root +./PUNCT/4/punct", [2, 3, "don't"])];

it("gives full marks to the gold trees", () => {
  expect(scoreTrees(gold, gold)).toEqual(Object.fromEntries(MEASURES.map((name) => [name, 100])));
});

it("ignores subtypes of relations, and counts only content words in CLAS", () => {
  const system = tree("I/PRON/4/nsubj:pass do/VERB/4/aux n't/PART/2/advmod know/VERB/0/root ./PUNCT/4/dep");
  const scores = scoreTrees(gold, [system]);
  expect(scores).toMatchObject({ words: 100, upos: 80, uas: 80, las: 60 });
  // Right: "I" and "know", of 3 gold content words and 4 of the system's. MLAS loses "know" for its auxiliary's tag.
  expect(scores.clas).toBeCloseTo(400 / 7);
  expect(scores.mlas).toBeCloseTo(200 / 7);
  expect(scores.tokens).toBeCloseTo(600 / 9);
});

it("aligns words across other tokens and sentences", () => {
  const system = [tree("I/PRON/2/nsubj don't/AUX/0/root"), tree("know/VERB/0/root ./PUNCT/1/punct")];
  const scores = scoreTrees(gold, system);
  expect(scores).toMatchObject({ tokens: 100, sentences: 0 });
  expect(scores.words).toBeCloseTo(600 / 9);
  expect(scores.las).toBeCloseTo(400 / 9);
});

it("refuses trees of another text", () => {
  expect(() => scoreTrees(gold, [tree("I/PRON/2/nsubj do/VERB/0/root")])).toThrow(/go on with "n'tknow\."/);
});
