import fc from "fast-check";
import { expect, it } from "vitest";
import { loadRanker } from "../node/files.ts";
import { Lexicon, NO_ENTRY, Sense } from "./lexicon.ts";
import { commonWords, readSynsets } from "./wordnet.ts";

it("finds what a map would, after a trip through its tensors", () => {
  const word = fc.stringMatching(/^[abé]{1,3}$/);
  fc.assert(
    fc.property(fc.array(fc.tuple(word, fc.integer({ min: -100, max: 100 }))), word, (pairs, asked) => {
      const entries = new Map(pairs.map(([key, nameGender]) => [key, { ...NO_ENTRY, nameGender }]));
      const lexicon = Lexicon.fromTensors(Lexicon.of(entries).toTensors());
      expect(lexicon.get(asked)).toEqual(entries.get(asked) ?? NO_ENTRY);
    }),
    { seed: 1 },
  );
});

it("reads gender from the head of a definition, and skips proper names", () => {
  const synsets = readSynsets([
    "00000001 18 n 01 uncle 0 000 | the brother of your mother",
    "00000002 18 n 01 midwife 0 000 | someone who helps a woman give birth",
    "00000003 15 n 01 Paris 0 001 @i 00000009 n 0000 | a city",
  ]);
  const senses = ["uncle%1:18:00:: 00000001 1 3", "midwife%1:18:00:: 00000002 1 0", "paris%1:15:00:: 00000003 1 9"];
  expect(Object.fromEntries(commonWords(senses, synsets))).toEqual({
    uncle: { nounSense: Sense.person, verbSense: 0, person: 100, gender: 1 },
    midwife: { nounSense: Sense.person, verbSense: 0, person: 100, gender: 0 },
  });
});

it("ships with the gender of given names, and none for occupations", async () => {
  const { lexicon } = await loadRanker();
  expect(["priya", "ingrid", "ahmed", "pedro"].map((name) => Math.sign(lexicon.get(name).nameGender))).toEqual([
    -1, -1, 1, 1,
  ]);
  expect(["nurse", "engineer", "aunt"].map((noun) => lexicon.get(noun).gender)).toEqual([0, 0, -1]);
});
