import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { parseExamples } from "../examples.ts";
import { readEntities, readExamples } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "espalier-"));
afterAll(() => rmSync(folder, { recursive: true }));
const file = (name, text) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};

describe("readExamples", () => {
  it.each([
    ["bare.tsv", 'Is "Io", a moon?\tmoon(a,b)\n', 1],
    [
      "saved.txt",
      '\uFEFFMy questions\t\r\n\t\r\nForm\tNote\t UTTERANCE\r\n"moon(a,b)"\tx\t"Is ""Io"", a moon?"\r\n',
      4,
    ],
    ["commas.csv", 'utterance,form\n\n"Is ""Io"", a moon?","moon(a,b)"', 3],
    ["semicolons.csv", 'sep=;\nquestion;logical_form\n"Is ""Io"", a moon?";moon(a,b)\n', 3],
    ["lines.jsonl", '\n{"id":[1],"utterance":"Is \\"Io\\", a moon?","form":"moon(a,b)"}\n', 2],
  ])("reads %s", async (name, text, line) => {
    expect(await readExamples(file(name, text))).toMatchObject([
      { utterance: 'Is "Io", a moon?', form: "moon(a,b)", line },
    ]);
  });

  it.each([
    ["spaces.tsv", "a\t(f x)\nb (f y)\n", /spaces.tsv:2: this line has no form/],
    ["unquoted.csv", "a,f(x)\nb,f(x,y)\n", /unquoted.csv:2: this row has 3 cells/],
    ["open.csv", 'a,f(x)\n"b,f(y)\nc,f(z)\n', /open.csv:2: the quotes/],
    ["broken.jsonl", '{"utterance":"a","form":"f"}\n{"utterance"\n', /broken.jsonl:2: this line is not valid JSON/],
    ["empty.tsv", "utterance\tform\n", /no examples/],
  ])("refuses %s", async (name, text, message) => {
    await expect(readExamples(file(name, text))).rejects.toThrow(message);
  });

  it("places a malformed form by line and column", async () => {
    const examples = await readExamples(file("open.tsv", "a\t(f x)\nbb\t(f y))\n"));
    expect(() => parseExamples(examples)).toThrow(/open.tsv:2:9: "\)" comes after the end/);
  });
});

describe("readEntities", () => {
  it("keeps the quotes of a string constant, and leaves out empty optional cells", async () => {
    const entities = await readEntities(file("names.tsv", 'the comet\t"Halley 1"\t1P\nIo\tio:moon\t\n'));
    expect(entities.map(({ constant, value }) => [constant, value])).toEqual([
      ['"Halley 1"', "1P"],
      ["io:moon", undefined],
    ]);
  });
});
