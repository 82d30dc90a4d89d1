import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { evaluateFile, readNameQuestions } from "./annotations.ts";
import { loadResolver } from "./files.ts";

const folder = mkdtempSync(join(tmpdir(), "coref-annotations-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const HEADER = "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref";

it("finds a GAP row's phrases by their offsets in code points", async () => {
  const filler = fc.string({ unit: fc.constantFrom("a", " ", "é", "🙂", '"', ",") });
  const labels = fc.constantFrom(["TRUE", "FALSE"], ["true", "false"], ["1", "0"]);
  const style = [labels, fc.constantFrom("\n", "\r\n"), fc.constantFrom("", "\uFEFF")];
  const property = fc.asyncProperty(filler, filler, ...style, async (one, two, [yes, no], end, mark) => {
    const text = `So ${one}Ann\u00A0Lee${two}Bo; she left.`;
    const offset = (phrase) => [...text.slice(0, text.indexOf(phrase))].length;
    const row = [1, text, "she", offset("she"), "Ann Lee", offset("Ann"), yes, "Bo", offset("Bo"), no].join("\t");
    const [{ pronoun, names }] = await readNameQuestions(file("a.tsv", mark + HEADER + end + row + end));
    expect([pronoun, ...names].map((span) => text.slice(span.start, span.end))).toEqual(["she", "Ann\u00A0Lee", "Bo"]);
    expect(names.map(({ isRight }) => isRight)).toEqual([true, false]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it("does not take an offset that is no number for 0", async () => {
  const path = file("b.tsv", `${HEADER}\n1\tAnn met Bo. She left.\tShe\t12\tAnn\tN/A\tTRUE\tBo\t8\tFALSE\n`);
  await expect(readNameQuestions(path)).rejects.toThrow(/b.tsv:2: the offset "N\/A" is not a whole number/);
});

it("scores a CorefUD file or refuses it, whatever its brackets", async () => {
  const resolver = await loadResolver({ dcs: false });
  const lines = readFileSync(join(import.meta.dirname, "../../fixtures/examples.conllu"), "utf8").split("\n");
  const bracket = fc.constantFrom("(e1)", "(e1)", "(e1)", "(e2-person)", "(e1", "e1)", "(e1[1/2])", "(e1[2/2])", "()");
  const marks = fc.array(fc.tuple(fc.nat(24), bracket), { maxLength: 12 });
  const outcomes = new Set();
  const property = fc.asyncProperty(marks, async (drawn) => {
    const at = new Map(drawn);
    const marked = lines.slice(0, lines.indexOf("", 24) + 1).map((line, index) => {
      return at.has(index) ? line.replace(/\t[^\t]*$/, `\tEntity=${at.get(index)}`) : line;
    });
    const result = await evaluateFile(resolver, file("a.conllu", `${marked.join("\n")}\n`)).catch((error) => error);
    outcomes.add(result instanceof InputError);
    expect(result instanceof InputError || result.link.accuracy <= 100).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(outcomes.size).toBe(2);
});
