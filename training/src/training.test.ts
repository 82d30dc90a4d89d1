import { join } from "node:path";
import { englishEncoder } from "@espalier/encoder";
import { calibrate } from "@espalier/protoparser";
import { Random, simd } from "@espalier/tensor";
import { expect, it } from "vitest";
import { fit } from "./confidence/fit.ts";
import { drawFrom, readFamilies, wordsOf } from "./encoder/families.ts";
import { wordLoss } from "./encoder/losses.ts";
import { oddsOfMismatch } from "./encoder/scores.ts";

it("reads a wording as the parser gives it to the encoder", () => {
  expect(wordsOf("Is Ada King's startDate before 9:30?", ["Ada King"]).join(" ")).toBe("is x's start date before 9:30");
});

it("finds at least two meanings in every family of wordings", async () => {
  const families = await readFamilies(join(import.meta.dirname, "../data/wordings"));
  const random = new Random(1);
  expect(families.filter((family) => new Set(drawFrom(family, random).map(({ meaning }) => meaning)).size < 2)).toEqual(
    [],
  );
});

it("trains words on the very odds that matching gives", async () => {
  const texts = ["please start the pump", "get the old pump going"].map((text) => text.split(" "));
  const [a, b] = (await englishEncoder()).encodeWords(texts);
  const sentences = texts.map((words) => ({ words, meaning: 0, family: 0, isExact: true }));
  const loss = simd.load({}).infer((g) => {
    const vectors = g.stack([a, b].map(({ vectors: { rows, cols, data } }) => g.constant(rows, cols, data)));
    return g.read(wordLoss(g, vectors, g.constant(vectors.rows, 1, [...a.salience, ...b.salience]), sentences)).data[0];
  });
  expect(loss).toBeCloseTo(Math.log1p(oddsOfMismatch(a, b) + oddsOfMismatch(b, a)), 2);
});

it("fits a confidence that recovers known chances, whatever the signals' scales", async () => {
  const random = new Random(1);
  const chanceOf = ({ large, small }) => 1 / (1 + Math.exp(-((large - 500) / 100 - 100 * small)));
  const trials = Array.from({ length: 8000 }, () => {
    const signals = { large: 500 + 100 * random.normal(), small: 0.01 * random.normal() };
    return { signals, isRight: random.next() < chanceOf(signals) };
  });
  const calibration = await fit(trials);
  for (const signals of [
    { large: 500, small: 0 },
    { large: 600, small: -0.01 },
    { large: 450, small: 0.005 },
  ]) {
    expect(calibrate(calibration, signals)).toBeCloseTo(chanceOf(signals), 1);
  }
});
