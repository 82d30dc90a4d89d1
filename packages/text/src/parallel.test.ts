import { expect, it } from "vitest";
import { alignSentences, formatPharaoh, pairSentences } from "./parallel.ts";

const nouns = Object.entries({ cat: "gato", dog: "perro", book: "libro", car: "coche" });
const colours = Object.entries({ red: "rojo", black: "negro", white: "blanco" });
const pairs = nouns.flatMap(([noun, nombre]) =>
  colours.map(([colour, color]) => ({ source: [colour, noun], target: [nombre, color] })),
);

it("finds translations whose order differs", () => {
  expect(new Set(alignSentences(pairs).map(formatPharaoh))).toEqual(new Set(["0-1 1-0"]));
});

it("links a name that occurs once by its spelling, and a repeated word by its place", () => {
  const pair = { source: "cat Oslo 1999 cat".split(" "), target: "gato 1999 Oslo gato".split(" ") };
  expect(
    alignSentences([pair, { source: [], target: ["hola"] }, ...pairs])
      .slice(0, 2)
      .map(formatPharaoh),
  ).toEqual(["0-0 1-2 2-1 3-3", ""]);
});

const pairing = (source, target) => pairSentences({ file: "a", sentences: source }, { file: "b", sentences: target });

it("refuses files of different lengths", () =>
  expect(pairing([["x"], [], ["y"]], [["z"]])).rejects.toThrow("b: this file has 1 sentences, but a has more"));

it("passes over empty lines at the end of one file", async () => {
  expect(await pairing([["x"], [], []], [["y"]])).toEqual([{ source: ["x"], target: ["y"] }]);
});
