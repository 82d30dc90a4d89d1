import fc from "fast-check";
import { expect, it } from "vitest";
import { COLUMNS } from "./conllu-plus.ts";
import { parseConllu } from "./conllu-read.ts";
import { formatConllu } from "./conllu-write.ts";

const ROWS = [
  "1-2 don't _ _ _ _ _ _ _ _",
  "1 do do AUX VB Mood=Imp 3 aux 3:aux _",
  "2 n't not PART RB _ 3 advmod 3:advmod _",
  "3 give give VERB VB _ 0 root 0:root Gloss=hand",
  "3.1 it it PRON PRP _ _ _ 3:obj _",
  "4 up up ADP RP _ 3 compound:prt 3:compound:prt SpaceAfter=No",
].map((row) => row.split(" "));
const fileOf = (names, rows) => `# global.columns = ${names}\n${rows.map((row) => `${row.join("\t")}\n`).join("")}\n`;

it("reads the columns in any order, and those that are left out as blank", () => {
  const needed = [0, 6];
  const others = COLUMNS.map((_, at) => at).filter((at) => !needed.includes(at));
  const orders = fc
    .subarray(others)
    .chain((some) => fc.shuffledSubarray([...needed, ...some], { minLength: some.length + 2 }));
  const property = fc.property(orders, (order) => {
    const [plus] = parseConllu(
      fileOf(
        order.map((at) => COLUMNS[at]).join(" "),
        ROWS.map((row) => order.map((at) => row[at])),
      ),
    );
    const blanked = ROWS.map((row) => row.map((cell, at) => (order.includes(at) ? cell : "_")).join("\t"));
    expect(formatConllu({ ...plus, comments: [] })).toBe(`${blanked.join("\n")}\n\n`);
  });
  fc.assert(property, { seed: 1 });
});

it("puts a project's own columns in MISC, and writes plain CoNLL-U", () => {
  const expressions = ["*", "*", "_", "1:VPC.full", "_", "1|2"];
  const rows = ROWS.map((row, at) => [...row, expressions[at]]);
  const [sentence] = parseConllu(fileOf(`${COLUMNS.join(" ")} PARSEME:MWE`, rows));
  expect(sentence.words.map(({ misc }) => misc)).toEqual([
    "_",
    "_",
    "Gloss=hand|PARSEME:MWE=1:VPC.full",
    "SpaceAfter=No|PARSEME:MWE=1\\p2",
  ]);
  expect(parseConllu(formatConllu(sentence))).toEqual([sentence]);
});

it("lets each of some joined files name its columns, and numbers words that have no ID", () => {
  const plain = fileOf(COLUMNS.join(" "), ROWS);
  const [first, second] = parseConllu(`# global.columns = FORM HEAD\nOwls\t2\nhoot\t0\n\n${plain}`);
  expect(first.words).toMatchObject([
    { id: 1, form: "Owls", head: 2 },
    { id: 2, form: "hoot", head: 0 },
  ]);
  expect(formatConllu(second)).toBe(plain);
});

it("reads a file whose extra columns were cut off, and one without heads that is to be parsed", () => {
  expect(parseConllu(fileOf(`${COLUMNS.join(" ")} NE`, ROWS))[0].words).toHaveLength(4);
  expect(parseConllu(fileOf("ID FORM", [[1, "Go"]]), { ignoreHeads: true })[0].words[0].form).toBe("Go");
});

it.each([
  [fileOf("ID FORM NE", [[1, "Go", "O"]]), "a.conllup:1: these columns have no HEAD"],
  [fileOf("ID FORM HEAD FORM", []), "a.conllup:1: a column is named twice"],
  [fileOf("ID FORM HEAD", [[1, "Go"]]), 'a.conllup:2: "# global.columns" names 3 columns, and this line has 2'],
])("refuses %j", (text, message) => expect(() => parseConllu(text, { file: "a.conllup" })).toThrow(message));
