import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { treeFile } from "../node/sources.ts";
import { retrieve } from "../retrieval/retrieve.ts";
import { search } from "../search/search.ts";
import { openIndex } from "./open.ts";
import { writeIndex } from "./write.ts";

const folder = mkdtempSync(join(tmpdir(), "treelets-"));
afterAll(() => rmSync(folder, { recursive: true }));
const path = join(folder, "index.db");
await writeIndex(path, [treeFile(join(import.meta.dirname, "../../fixtures/version-1.conllu"))]);
const sound = readFileSync(path);

function answersFrom(bytes) {
  writeFileSync(path, bytes);
  const bank = openIndex(path);
  try {
    const { hits } = search(bank, "pattern { H -> D; H [upos=VERB|NOUN]; D.lemma <> H.lemma }");
    return JSON.stringify([hits.map(({ sentence, nodes }) => [sentence, nodes]), retrieve(bank, hits[0].sentence)]);
  } finally {
    bank.close();
  }
}

it("gives the same answers from an index with a changed byte, or refuses it", () => {
  const expected = answersFrom(sound);
  // Most of a small file is empty pages.
  const used = [...sound.keys()].filter((at) => sound[at] !== 0);
  const property = fc.property(fc.constantFrom(...used), fc.nat(7), (at, bit) => {
    let answers;
    try {
      answers = answersFrom(Uint8Array.from(sound).with(at, sound[at] ^ (1 << bit)));
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    expect(answers).toBe(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("refuses an index that is cut short anywhere", () => {
  for (let length = 0; length < sound.length; length += 509) {
    expect(() => answersFrom(sound.subarray(0, length))).toThrow(InputError);
  }
});
