import { Readable } from "node:stream";
import { expect, it } from "vitest";
import { loadSyntaxParser } from "./load.ts";
import { parseStream } from "./stream.ts";

// Indentation makes many blocks of few words.
const text = Array.from({ length: 200 }, (_, at) => `${" ".repeat(1000)}Room ${at} is empty. It isn't ours.\n\n`).join(
  "",
);

it.each([1, 2])("gives on %i threads what one call gives", async (threads) => {
  const batches = await Readable.from(
    parseStream(Readable.from(text.match(/.{1,7001}/gs) ?? []), { threads }),
  ).toArray();
  expect(batches.length).toBeGreaterThan(5);
  expect(batches.flat()).toEqual((await loadSyntaxParser()).parse(text));
});

it("reads no further ahead than it must", async () => {
  let chunks = 0;
  async function* endless() {
    for (; ; chunks++) yield text;
  }
  for await (const _ of parseStream(endless())) break;
  expect(chunks).toBe(0);
});
