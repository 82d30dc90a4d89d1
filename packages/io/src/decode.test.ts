import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeChunks, lineBatches } from "./decode.ts";

async function linesOf(bytes, size, options) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const lines = [];
  for await (const batch of lineBatches(decodeChunks(chunks(), "a.txt", options), "a.txt")) lines.push(...batch);
  return lines;
}

it("gives the same lines whatever the encoding, the line ends and the cuts between chunks", async () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom("a", "\t", "é", "語", "🌳") }), { minLength: 1 });
  const encode = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\uFEFF${text}`),
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  );
  const property = fc.asyncProperty(
    lines,
    fc.constantFrom("\n", "\r\n", "\r"),
    encode,
    fc.integer({ min: 2, max: 9 }),
    async (expected, end, toBytes, size) => {
      expect(await linesOf(toBytes(expected.join(end) + end), size)).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 1 });
});

it.each([
  ["Windows-1252", Buffer.from("one\ntwo\ncaf\xe9 noir\n", "latin1"), "a.txt:3"],
  ["UTF-16 with no mark", Buffer.from("one\n", "utf16le"), "a.txt:1"],
  ["a character cut short", Buffer.from("one\n語").subarray(0, -1), "a.txt:2"],
])("refuses %s, with its line", async (_, bytes, place) => {
  await expect(linesOf(bytes, 64)).rejects.toThrow(`${place}: this is not UTF-8 text`);
});

it.each([
  ["windows-1252", Buffer.from("\x80 \x93caf\xe9\x94", "latin1"), "€ “café”"],
  ["shift_jis", Buffer.from([0x93, 0xfa, 0x96, 0x7b]), "日本"],
  ["utf-16le", Buffer.from("€", "utf16le"), "€"],
  ["windows-1252", Buffer.from("\uFEFFmarked €"), "marked €"],
])("decodes %s when told to, unless a mark says otherwise", async (encoding, bytes, text) => {
  expect(await linesOf(bytes, 3, { encoding })).toEqual([text]);
});

it("refuses an unknown encoding", async () => {
  await expect(linesOf(Buffer.from("a"), 3, { encoding: "excel" })).rejects.toThrow('no encoding called "excel"');
});
