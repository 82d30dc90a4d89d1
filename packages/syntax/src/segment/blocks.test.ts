import fc from "fast-check";
import { expect, it } from "vitest";
import { BlockCutter, MAX_UNBROKEN_LENGTH } from "./blocks.ts";

function cut(text: string, chunkLength = text.length) {
  const cutter = new BlockCutter({ file: "a.txt" });
  const blocks = [];
  for (let at = 0; at < text.length; at += chunkLength) blocks.push(...cutter.push(text.slice(at, at + chunkLength)));
  return [...blocks, ...cutter.end()];
}

it("cuts before a word, at the same places however the text arrives, and keeps count of offsets and lines", () => {
  const pieces = fc.constantFrom("word ", "Ends here. ", "\r\n", "\n\n", "😀", "x".repeat(20_000), " ".repeat(20_000));
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1 }), fc.integer({ min: 500, max: 50_000 }), (parts, chunkLength) => {
      const unit = `${parts.join("")} a`;
      const text = unit.repeat(Math.ceil(100_000 / unit.length));
      const blocks = cut(text, chunkLength);
      expect(blocks).toEqual(cut(text));
      expect(blocks.map((block) => block.text).join("")).toBe(text);
      for (const { offset, line, startsParagraph } of blocks.slice(1)) {
        const before = text.slice(0, offset);
        expect(text.slice(offset - 1, offset + 1)).toMatch(/^\s\S$/);
        expect(line).toBe(before.split("\n").length);
        expect(startsParagraph).toBe(before.slice(before.trimEnd().length).split("\n").length > 2);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

it("cuts an endless paragraph between sentences", () => {
  const blocks = cut("Dr. Who met\nMr. Ames in the garden. ".repeat(3000));
  expect(blocks.length).toBeGreaterThan(2);
  for (const { text } of blocks) expect(text.slice(0, 7)).toBe("Dr. Who");
});

it("refuses text in which no word ever ends", () => {
  expect(() => cut(`One\nTwo ${"x".repeat(2 * MAX_UNBROKEN_LENGTH)}`, 1 << 18)).toThrow(
    /^a\.txt:2: no new word starts/,
  );
});
