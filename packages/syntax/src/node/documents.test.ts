import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { formatOf, readDocuments, readRecords } from "./documents.ts";
import { parseFile } from "./parse-file.ts";

const folder = mkdtempSync(join(tmpdir(), "espalier-documents-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function readAll(read, name, contents) {
  writeFileSync(join(folder, name), contents);
  const items = [];
  for await (const item of read(join(folder, name))) items.push(item);
  return items;
}

const records = (contents) => readAll(readRecords, "a.jsonl", contents);

it("reads JSON Lines whatever the line ends, and keeps every digit of an id", async () => {
  const documents = fc.array(fc.tuple(fc.bigInt({ min: 0n, max: 10n ** 20n }), fc.string({ unit: "grapheme" })));
  const style = [fc.constantFrom("\n", "\r\n", "\n\n"), fc.constantFrom("", "\uFEFF")];
  const property = fc.asyncProperty(documents, ...style, async (pairs, end, mark) => {
    const lines = pairs.map(([id, text]) => `{"user": {"id": 1}, "id": ${id}, "text": ${JSON.stringify(text)}}`);
    expect(await records(mark + lines.join(end))).toMatchObject(pairs.map(([id, text]) => ({ id: `${id}`, text })));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it("gives a text or an input error for any JSON, whole or cut short", async () => {
  const value = fc.oneof(fc.jsonValue(), fc.record({ text: fc.jsonValue(), id: fc.jsonValue() }));
  const property = fc.asyncProperty(value, fc.constantFrom(undefined, -1), async (json, end) => {
    const result = await records(JSON.stringify(json).slice(0, end)).catch((error) => error);
    expect(result instanceof InputError || result.every(({ text }) => typeof text === "string")).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

it("never reads a .json file as prose", async () => {
  expect(formatOf("a.json")).toBe("jsonl");
  await expect(records('[{"text": "It hoots."}]')).rejects.toThrow(/a.jsonl:1: this line is a JSON array/);
});

it("cuts a long CoNLL-U document between sentences, if asked", async () => {
  const read = (path) => readDocuments(path, { cutAfterWords: 2 });
  const pieces = await readAll(read, "a.conllu", "1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_\n\n".repeat(5));
  expect(pieces.map(({ sentences }) => sentences.length)).toEqual([2, 2, 1]);
});

it.each([
  ["0:root", [expect.stringMatching(/a\.conllu:1: DEPS and empty nodes are left out/)]],
  ["_", []],
])("warns once when parsing drops a DEPS of %s", async (deps, expected) => {
  const warnings = [];
  const read = (path) => parseFile(path, { threads: 1, onWarning: (message) => warnings.push(message) });
  await readAll(read, "a.conllu", `1\tGo\t_\t_\t_\t_\t0\troot\t${deps}\t_\n\n`.repeat(300));
  expect(warnings).toEqual(expected);
});
