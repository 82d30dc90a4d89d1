import { InputError } from "@espalier/io";
import { filled, matrix, SimdBackend } from "@espalier/tensor";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Encoder, encoderFromHub } from "./index.ts";
import { largestDifference, plainBert, plus, sum } from "./testing/plain-bert.ts";
import { CONFIG, hubFiles } from "./testing/tiny-bert.ts";

const model = encoderFromHub(hubFiles(), "tiny");
const encoder = new Encoder(model, new SimdBackend("float32"));

const mean = (rows) => rows.reduce(plus).map((value) => value / rows.length);
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));
const letters = (count) => new Array(count).fill("a");

it.each([
  ["float32", 1e-5],
  ["int16", 1e-3],
] as const)("gives the last hidden state of a plain forward pass (%s)", (precision, tolerance) => {
  const texts = ["Open the blinds?", "", "木 ☃", "the quick brown fox jumps over the lazy dog ".repeat(4)];
  const states = new Encoder(model, new SimdBackend(precision)).encodeTokens(texts);
  for (const [at, text] of texts.entries()) {
    expect(largestDifference(states[at].data, plainBert(encoder.tokeniser.text(text)).flat())).toBeLessThan(tolerance);
  }
});

it("gives a word the mean of its tokens, and a text the mean of all, at length 1", () => {
  const states = plainBert(encoder.tokeniser.text("open blinds"));
  const [{ vectors, salience }] = encoder.encodeWords([["open", "\u0000", "blinds"]]);
  const expected = [unit(states[1]), new Array(encoder.width).fill(0), unit(mean(states.slice(2, 4)))];
  expect(largestDifference(vectors.data, expected.flat())).toBeLessThan(1e-5);
  expect(salience).toBeUndefined();
  expect(largestDifference(encoder.embed(["open blinds"])[0], unit(mean(states)))).toBeLessThan(1e-5);
});

it("gives each word's salience, if it has a map for that", () => {
  const map = { "salience.weight": filled(1, encoder.width, 1), "salience.bias": matrix(1, 1, [2]) };
  const weighing = new Encoder({ ...model, weights: { ...model.weights, ...map } }, new SimdBackend("float32"));
  const states = plainBert(encoder.tokeniser.text("open blinds"));
  const [, { salience }] = weighing.encodeWords([["the"], ["open", "blinds"]]);
  expect(largestDifference(salience, [2 + sum(states[1]), 2 + sum(mean(states.slice(2, 4)))])).toBeLessThan(1e-4);
  expect([encoder.weighsWords, weighing.weighsWords]).toEqual([false, true]);
});

it.each(["float32", "int16"] as const)("encodes a batch as it does each sentence alone (%s)", (precision) => {
  const tested = new Encoder(model, new SimdBackend(precision));
  const sentence = fc.array(fc.stringMatching(/^[a-z?木]{0,6}$/), { maxLength: 20, size: "max" });
  const property = fc.property(fc.array(sentence, { maxLength: 8 }), (sentences) => {
    const texts = sentences.map((words) => words.join(" "));
    expect(tested.encodeWords(sentences)).toEqual(sentences.flatMap((words) => tested.encodeWords([words])));
    expect(tested.encodeTokens(texts)).toEqual(texts.flatMap((text) => tested.encodeTokens([text])));
    expect(tested.embed(texts)).toEqual(texts.flatMap((text) => tested.embed([text])));
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

it("takes a token for each position, and refuses one more", () => {
  const [longest, tooLong] = [2, 1].map((spare) => letters(CONFIG.max_position_embeddings - spare));
  expect([encoder.fits(longest), encoder.fits(tooLong)]).toEqual([true, false]);
  expect(encoder.encodeWords([longest])[0].vectors.rows).toBe(longest.length);
  expect(() => encoder.encodeWords([tooLong])).toThrow(InputError);
  expect(() => encoder.embed(["the", tooLong.join(" ")])).toThrow("151 tokens, and the encoder's limit is 150");
});
