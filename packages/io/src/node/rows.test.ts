import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { MAX_ROW_LENGTH, readRows } from "./rows.ts";

const folder = mkdtempSync(join(tmpdir(), "rows-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function rowsOf(text) {
  writeFileSync(join(folder, "a.csv"), text);
  const rows = [];
  for await (const batch of readRows(join(folder, "a.csv"))) rows.push(...batch.rows);
  return rows;
}

it("gives each row's cells and line, wherever the pieces of a long file end", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'aé,;" \n') });
  const some = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  const property = fc.asyncProperty(some, fc.constantFrom(...",;\t|"), async (pairs, separator) => {
    let [text, line] = ["", 1];
    const expected = [];
    while (text.length < 150_000) {
      const cells = ["x".repeat(40), ...pairs[expected.length % pairs.length]];
      const written = `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator)}\n`;
      expected.push({ line, cells: cells.map((cell) => cell.trim()) });
      text += written;
      line += written.split("\n").length - 1;
    }
    expect(JSON.stringify(await rowsOf(text))).toBe(JSON.stringify(expected));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

it("keeps the stray quotes of a file with tabs", async () => {
  const rows = [
    ["a", "b"],
    ['"Weird Al" Yankovic', "1"],
    ['"Rolling', "2"],
    ['12"', "3"],
  ];
  expect((await rowsOf(rows.map((row) => row.join("\t")).join("\n"))).map(({ cells }) => cells)).toEqual(rows);
});

it.each([
  ["never closes", 'a,b\n"1\n1",2\n"3,4\n5,6\n', "4: the quotes"],
  ["would join two rows", 'a,b\n"1,2\n"3",4\n', "2: the quotes"],
  ["holds both a tab and a line break", 'a\tb\tc\n"1\t1\n1"\t2\t3\n', "2: the quotes"],
  ["would take in a long file", `a,b\n"${"1,2\n".repeat(MAX_ROW_LENGTH / 2)}`, "2: this row is longer"],
])("refuses a quote that %s", async (_, text, message) => {
  await expect(rowsOf(text)).rejects.toThrow(`a.csv:${message}`);
});
