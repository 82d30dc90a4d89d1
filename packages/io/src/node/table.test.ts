import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { InputError } from "../input-error.ts";
import { readTable } from "./table.ts";

const folder = mkdtempSync(join(tmpdir(), "espalier-table-"));
afterAll(() => rmSync(folder, { recursive: true }));

const COLUMNS = { required: ["phrase", "constant"], optional: ["value"], aliases: { name: "phrase", word: "phrase" } };
function read(name, contents) {
  writeFileSync(join(folder, name), contents);
  return readTable(join(folder, name), COLUMNS);
}
const cellsOf = async (name, contents) => (await read(name, contents)).map(({ cells }) => Object.values(cells));

it.each([
  ["excel-unicode.txt", Buffer.from('\uFEFFPhrase\tConstant\tValue\r\n"Io, é"\tio:m\t1\r\n\t\t\r\n', "utf16le"), 2],
  ["line-break.tsv", '\n"Io,\r\né"\tio:m\t1\n', 2],
  ["tab.tsv", '"Io,\té"\tio:m\t1\t\t\r', 1],
  ["text-quoted.tsv", '"phrase"\t"constant"\t"value"\n"Io, é"\t"io:m"\t1\n', 2],
  ["two-headers.csv", 'Moons,,More\nphrase,constant,value\n"Io,\né",io:m,1', 3],
  ["trailing-tabs.csv", '"Io, é",io:m,1\t\t\n', 1],
  ["named.csv", "sep=;\nIo, é;io:m;1", 2],
  ["comment.csv", '# Names, constants, and values\nname,constant,value\n"Io, é",io:m,1', 3],
  ["fenced.tsv", "```tsv\nIo, é\tio:m\t1\n```\n", 2],
  ["own-name.tsv", "name\tphrase\tconstant\tvalue\nx\tIo, é\tio:m\t1", 2],
  ["PACKED.CSV.GZ", gzipSync("Io, é;io:m;1"), 1],
  ["array.json", '[\n  {\n    "phrase": "Io, é",\n    "note": {"a": "}\\"{"},\n"constant": "io:m", "value": 1},\n]', 2],
  ["joined.jsonl", '\n\uFEFF{"phrase": "Io, é", "constant": "io:m", "value": 1}', 2],
])("reads %s", async (name, contents, line) => {
  expect(await read(name, contents)).toMatchObject([
    { line, cells: { phrase: "Io, é", constant: "io:m", value: "1" } },
  ]);
});

it("does not join rows that each have a stray quote", async () => {
  expect(await cellsOf("stray.tsv", '"Io\tio:m\nsix"\tsix:n\n7\t"seven"')).toEqual([
    ['"Io', "io:m"],
    ['six"', "six:n"],
    ["7", '"seven"'],
  ]);
});

it.each([
  ["a.csv", "constant,value\nio,1", 'a.csv:1: this looks like a header, but no column is called "phrase"'],
  ["a.csv", "Wording,Symbol\nIo,io:m", "a.csv:1: this looks like a header"],
  ["a.csv", "Exported on,2024-01-02\nphrase,constant\nIo,io", "a.csv:1: this row stands above the header in line 2"],
  ["a.csv", "name,word,constant\na,b,c", 'both "name" and "word" could be the phrase'],
  ["a.csv", "phrase,constant\nIo,io\nconstant,phrase\nmars,Mars", "a.csv:3: this header differs"],
  ["a.tsv", '"a\nb"\tc:d\ne\n', "a.tsv:3: this line has no constant"],
  ["a.csv", '"a\nb",c:d\ne\n', "a.csv:3: this line has no constant"],
  ["a.jsonl", '{"phrase":"a","constant":"b"}\n{"phrase":"a\n{"phrase":"a"}', "a.jsonl:2: this line is not valid JSON"],
  ["a.csv", Buffer.from("Io;io:m\r\nCaf\xe9;c:m\r\n", "latin1"), /a.csv:2: this is not UTF-8.*CSV UTF-8/s],
])("refuses what it could only guess at (%#)", (name, contents, message) =>
  expect(read(name, contents)).rejects.toThrow(message),
);

it("reads back the cells that a spreadsheet or a JSON library writes", async () => {
  const inner = (space) => fc.string({ unit: fc.constantFrom(...`a é",;|(){}\\#'${space}`) });
  const cell = fc.constantFrom("\n", "\t").chain((space) => inner(space).map((text) => `x${text}y`));
  const rows = fc.array(fc.tuple(cell, cell), { maxLength: 4 });
  const separated = (separator) => (table) => {
    const quote = (text) => (/["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text);
    return [COLUMNS.required, ...table].map((row) => row.map(quote).join(separator)).join("\r\n");
  };
  const json = (table) =>
    JSON.stringify(
      table.map(([phrase, constant]) => ({ phrase, constant })),
      null,
      1,
    );
  const writer = fc.constantFrom(["a.tsv", separated("\t")], ["a.csv", separated(",")], ["a.json", json]);
  const spaced = (table) => table.map((row) => row.map((text) => text.replace(/\s/g, " ")));
  const property = fc.asyncProperty(rows, writer, async (table, [name, write]) => {
    expect(spaced(await cellsOf(name, write(table)))).toEqual(spaced(table));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it("reads any text, or refuses it with a line", async () => {
  const text = fc.string({
    unit: fc.constantFrom("phrase", "constant", '{"', '":', ...'\t\n\r,;"#a1 {}[]\\'),
    maxLength: 30,
  });
  const property = fc.asyncProperty(fc.constantFrom("a.tsv", "a.csv", "a.jsonl"), text, async (name, contents) => {
    await read(name, contents).catch((error) => {
      expect(error).toBeInstanceOf(InputError);
      expect(error.details.line).toBeLessThanOrEqual(contents.split(/\r\n?|\n/).length);
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
