import { Random } from "@espalier/tensor";
import { describe, expect, it } from "vitest";
import { withCues } from "../lexicon/cues.ts";
import { RAINFALL, readLessons, TOWNS } from "../testing/towns.ts";
import { sampleOf } from "../top-down/convert.ts";
import { freeVariables, sitesOf } from "../top-down/expression.ts";
import { Synthesiser } from "./synthesiser.ts";

function synthesise(known, taught, count = 300) {
  const { pairs, language } = readLessons([known, taught]);
  const samples = withCues(
    pairs.map((pair) => sampleOf(pair, language)),
    language.notation,
  );
  const synthesiser = new Synthesiser(
    [samples.slice(0, known.length), samples.slice(known.length)],
    language,
    new Random(1),
  );
  return Array.from({ length: count }, () => synthesiser.make(1)).map(({ words, root }) => {
    const nodes = sitesOf(root).map(({ node }) => node);
    return {
      words,
      root,
      nodes,
      text: words.map(({ text }) => text.toLowerCase()).join(" "),
      heads: nodes.map(({ rule }) => rule.head),
    };
  });
}

describe("examples made from one with a new measure", () => {
  const made = synthesise(TOWNS, [RAINFALL]);

  it("are closed forms with the new predicate, tied only to their own words", () => {
    for (const { words, root, nodes, heads } of made) {
      expect(freeVariables(root)).toBe("");
      expect(heads).toContain("rainfall");
      expect(new Set(words).size).toBe(words.length);
      for (const { pointer, cues } of nodes)
        for (const word of pointer ? [pointer, ...cues] : cues) expect(words).toContain(word);
    }
  });

  it("keep each word with its predicate", () => {
    const meanings = { highest: "argmax", lowest: "argmin", town: "town", lake: "lake", rainfall: "rainfall" };
    const isFaithful = ({ text, heads }) =>
      Object.entries(meanings).every(([word, head]) => text.includes(word) === heads.includes(head));
    expect(made.filter(isFaithful).length).toBeGreaterThan(0.95 * made.length);
  });

  it("put it under both superlatives, where its siblings stand", () => {
    expect(new Set(made.map(({ heads }) => heads[0]))).toEqual(new Set(["rainfall", "argmax", "argmin"]));
  });
});

it("lets a new predicate be what is meant when its namesake goes unsaid", () => {
  const trains = (test) => `(lambda $0 e (and (train $0) ${test}))`;
  const known = ["show trains", "list trains", "trains", "find the trains"].flatMap((start) => [
    { utterance: `${start} arriving before t0`, form: trains("(< (arrival_time $0) t0)") },
    { utterance: `${start} arriving after t0`, form: trains("(> (arrival_time $0) t0)") },
    { utterance: `${start} under p0`, form: trains("(< (fare $0) p0)") },
    { utterance: `${start} to c0`, form: trains("(to $0 c0)") },
  ]);
  const made = synthesise(known, [
    { utterance: "trains leaving before t0", form: trains("(< (departure_time $0) t0)") },
  ]);
  expect(made.some(({ text, heads }) => text.endsWith("trains after t0") && heads.includes(">"))).toBe(true);
});
