import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { plausibilityItem, relationNamedBy } from "../evaluation/ratings.ts";
import { phrase } from "../tree.ts";
import { readPlausibilities, readSimilarities } from "./ratings.ts";

const folder = mkdtempSync(join(tmpdir(), "dcs-ratings-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

it("reads the same ratings however they were saved", async () => {
  const word = fc.constantFrom("eat", "bread", "café", "idea");
  const rows = fc.uniqueArray(fc.tuple(word, word, fc.integer({ min: -40, max: 40 })), {
    minLength: 2,
    selector: (row) => row[2],
  });
  const style = fc.record({
    separator: fc.constantFrom("\t", ";"),
    point: fc.constantFrom(".", ","),
    end: fc.constantFrom("\n", "\r\n"),
    mark: fc.constantFrom("", "\uFEFF"),
    header: fc.constantFrom([], [["Head", "Dependent", "Score"]]),
    spell: fc.constantFrom(
      (text) => text,
      (text) => ` ${text.toUpperCase()}`,
      (text) => text.normalize("NFD"),
    ),
  });
  const property = fc.asyncProperty(rows, style, async (items, { separator, point, end, mark, header, spell }) => {
    const cells = items.map(([verb, noun, n]) => [spell(verb), spell(noun), (n / 4).toFixed(2).replace(".", point)]);
    const text = mark + [...header, ...cells].map((row) => row.join(separator) + end).join("");
    expect(await readPlausibilities(file("obj.txt", text))).toEqual(
      items.map(([verb, noun, n]) => ({ ...plausibilityItem("obj", verb, noun), rating: n / 4 })),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it("gives finite ratings or an input error, whatever the file holds", async () => {
  const piece = fc.constantFrom("\t", "\t", "\n", " ", "+", "1", "2.5", "1e999", "0x1", '"', "a/NOUN", "ARG ARG", "/");
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 30, size: "max" }), async (pieces) => {
    for (const read of [readPlausibilities, readSimilarities]) {
      const result = await read(file("amod.tsv", pieces.join(""))).catch((error) => error);
      expect(result instanceof InputError || result.every(({ rating }) => Number.isFinite(rating))).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

it("reads a phrase in any letter case, and refuses a word with no class", async () => {
  const rows = (first) => file("pairs.tsv", `1\t${first}\teye/NOUN\n2\thair/NOUN\teye/NOUN\n`);
  const [{ first }] = await readSimilarities(rows("Black/adj subj arg + hair/Noun"));
  expect(first).toEqual(phrase("hair/NOUN", ["ARG", "SUBJ", phrase("black/ADJ")]));
  await expect(readSimilarities(rows("hair"))).rejects.toThrow(/pairs.tsv:1: "hair" is not a phrase/);
});

it("takes the relation from whole words of a file's name", () => {
  const names = ["dobj_amod_annotation.txt", "NSUBJ-AMOD.csv", "my obj (2).tsv"];
  expect(names.map(relationNamedBy)).toEqual(["obj_amod", "nsubj_amod", "obj"]);
  for (const name of ["iobj.tsv", "nsubj_obj.tsv"]) expect(() => relationNamedBy(name)).toThrow(InputError);
});
