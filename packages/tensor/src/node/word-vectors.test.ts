import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { readWordVectors } from "./word-vectors.ts";

const folder = mkdtempSync(join(tmpdir(), "espalier-vectors-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(contents, keep = undefined, name = "vectors.txt") {
  writeFileSync(join(folder, name), contents);
  const { vectors } = await readWordVectors(join(folder, name), keep);
  return [...vectors].map(([word, vector]) => [word, ...vector]);
}

const ENTRIES = [
  ["moon", 0.5, -1],
  ["Mars", 2, 0.25],
];

it.each([
  ["GloVe", "moon 0.5 -1\nMars 2 2.5e-1\n"],
  ["word2vec", "2 2\nmoon 0.5 -1 \nMars 2 0.25 \n"],
  ["a byte-order mark, CRLF and blank lines", "\uFEFF2 2\r\n\r\nmoon 0.5 -1\r\n\r\nMars 2 0.25"],
  ["tabs and indents", " moon\t0.5\t-1\nMars  2  0.25\n"],
  ["a repeated word", "moon 0.5 -1\nMars 2 0.25\nmoon 9 9\n"],
])("reads %s", async (_, text) => {
  expect(await read(text)).toEqual(ENTRIES);
});

it("reads gzip", async () => {
  expect(await read(gzipSync("moon 0.5 -1\nMars 2 0.25\n"), undefined, "vectors.txt.gz")).toEqual(ENTRIES);
});

it("keeps a word that holds spaces apart from its first part", async () => {
  expect(await read("a 1 2\n. . . 3 4\n. 5 6\n", (word) => word === ".")).toEqual([[".", 5, 6]]);
});

it("gives back the wanted entries of any table", async () => {
  const vector = fc.array(
    fc.integer({ min: -99, max: 99 }).map((n) => n / 8),
    { minLength: 3, maxLength: 3 },
  );
  const entries = fc.uniqueArray(fc.tuple(fc.stringMatching(/^[!-~é]{1,6}$/), vector), {
    selector: ([word]) => word,
    minLength: 1,
  });
  const property = fc.asyncProperty(entries, fc.boolean(), async (table, header) => {
    const rows = table.map((entry) => entry.flat());
    const keep = (word) => word.length % 2 === 0;
    const text = (header ? `${rows.length} 3\n` : "") + rows.map((row) => row.join(" ")).join("\n");
    expect(await read(text, keep)).toEqual(rows.filter(([word]) => keep(word)));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it.each([
  ["a 1 2\nb 1\n", /:2: expected 2 numbers after the word, but found 1/],
  ["a 1 2\nb 1 2 3\n", /:2: expected 2 numbers after the word, but found 3/],
  ["a 1 2\nb 1 0,5\n", /:2: value 2 of this vector is not a number/],
  ["3 2\na 1 2\n", /announces 3 vectors, but the file ends after 1/],
  ["a,1,2\n", /:1: this line holds no vector/],
  ["", /holds no word vectors/],
])("refuses %j", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

it("refuses a file of another kind, even if it has no wanted word", async () => {
  await expect(read("what is the moon\n", () => false)).rejects.toThrow(/not a number/);
});

it("either refuses any text as bad input, or gives finite vectors of one length", async () => {
  const junk = fc.string({
    unit: fc.constantFrom("a 1 2\n", "2 2\n", "1e99", "NaN", ..."a1.-,  \t\r\n"),
    maxLength: 8,
  });
  const property = fc.asyncProperty(junk, async (text) => {
    const entries = await read(text).catch((error) => error);
    if (entries instanceof Error) expect(entries.name).toBe("InputError");
    else
      for (const [, ...values] of entries) expect(values.filter(Number.isFinite)).toHaveLength(entries[0].length - 1);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
