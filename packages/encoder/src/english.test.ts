// Facts that any good version of the shipped weights holds.
import { statSync } from "node:fs";
import { dot, rowOf } from "@espalier/tensor";
import { expect, it } from "vitest";
import { ENGLISH, englishEncoder, meanOf, mismatch } from "./index.ts";

const encoder = await englishEncoder();
const encode = (...texts) => encoder.encodeWords(texts.map((text) => text.split(" ")));

it("is loaded once, weighs words, and takes at most 25 MB", async () => {
  expect(await englishEncoder()).toBe(encoder);
  expect(encoder).toMatchObject({ name: ENGLISH, weighsWords: true });
  expect(statSync(new URL("../models/english.safetensors", import.meta.url)).size).toBeLessThanOrEqual(25e6);
});

it.each([
  ["how many people live in texas", "what is the population of texas", "play some jazz in the kitchen"],
  ["wake me at seven", "set an alarm for 7 am", "which river is the longest"],
])("puts %j nearer to a paraphrase than to an unrelated sentence", (...texts) => {
  for (const [text, same, other] of [encoder.embed(texts), encode(...texts).map(({ vectors }) => meanOf(vectors))]) {
    expect(dot(text, same)).toBeGreaterThan(dot(text, other) + 0.2);
  }
});

it.each([
  ["_ the blinds", "close", "shut", "open"],
  ["which is the _ planet", "largest", "biggest", "smallest"],
  ["_ the volume", "increase", "raise", "decrease"],
])("in %j, matches %s better with %s than with %s", (frame, ...words) => {
  const at = frame.split(" ").indexOf("_");
  const [word, synonym, opposite] = encode(...words.map((each) => frame.replace("_", each)));
  const oddsAgainst = ({ vectors }) => mismatch(dot(rowOf(word.vectors, at), rowOf(vectors, at)), word.salience[at]);
  expect(oddsAgainst(synonym)).toBeLessThan(oddsAgainst(opposite));
});

it("finds a verb more salient than a courtesy or an article", () => {
  const [please, close, the] = encode("please close the blinds")[0].salience;
  expect(close).toBeGreaterThan(Math.max(please, the));
});
