import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseConllu } from "./conllu-read.ts";
import { formatConllu } from "./conllu-write.ts";
import { readConlluDocuments } from "./node/read.ts";
import { childLists, commentValue, featureValue, sentenceText, spanText, splitDocuments } from "./sentence.ts";

const fixture = (name) => join(import.meta.dirname, "../fixtures", `${name}.conllu`);
const textOf = (name) => readFileSync(fixture(name), "utf8");
const row = (id, head = "_", misc = "_") => `${id}\tw\t_\t_\t_\t_\t${head}\t_\t_\t${misc}\n`;

describe("reading", () => {
  it.each(["multiword-token", "empty-node"])("keeps all of %s", (name) => {
    expect(parseConllu(textOf(name)).map(formatConllu).join("")).toBe(textOf(name));
  });

  it.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["no final line end", (text) => text.trimEnd()],
    ["a byte-order mark in each joined file", (text) => text.replaceAll("# sent_id", "\uFEFF# sent_id")],
    ["a spreadsheet's trailing tabs", (text) => text.replaceAll("\n", "\t\n")],
  ])("gives the same sentences with %s", (_, change) => {
    const clean = textOf("multiword-token") + textOf("empty-node");
    expect(parseConllu(change(clean))).toEqual(parseConllu(clean));
  });

  it("names the sentence and the line of a cycle", () => {
    expect(() => parseConllu(textOf("cycle"), { file: "c" })).toThrow(
      "c:8: in sentence y2, the heads form a cycle (words 1 → 2 → 1).",
    );
  });

  it.each([
    ["1 w _ _ _ _ 0 _ _ _\n", /line 1: this line has 1 column,/],
    [row(1, 0).replace("w", ""), /line 1: the FORM column is empty/],
    [row(1, 0) + row(3, 1), /line 2: this word has the ID 3/],
    [row(1, 0) + row(2, 3), /line 2: .* no word 3/],
    [row(1), /line 1: the HEAD "_"/],
    [`${row(1, 0)}# late\n`, /line 2: this comment is inside/],
    [row("1-2") + row(1, 0), /line 1: .* past the last word/],
    [row(1, 0) + row("1-2"), /line 2: the range 1-2 does not fit/],
    [row(1, 0) + row("1.2"), /line 2: .*\n.*\n.*the ID 1.1/],
    [row(1, 0) + row("1.1", 1), /line 2: an empty node cannot have a HEAD/],
    [`# sent_id = a\n# note\n\n${row(1, 0)}`, /line 1: in sentence a, there are no words/],
  ])("refuses %j", (text, message) => {
    expect(() => parseConllu(text)).toThrow(message);
  });

  it("takes unparsed words when told to", () => {
    expect(parseConllu(row(1), { ignoreHeads: true })[0].words).toMatchObject([{ form: "w", head: 0 }]);
  });

  it("accepts just those heads from which every word reaches a root", () => {
    const property = fc.property(fc.array(fc.nat(5), { minLength: 1, maxLength: 5 }), (heads) => {
      const reachesRoot = (id) => heads.reduce((at) => (at === 0 ? 0 : heads[at - 1]), id) === 0;
      const read = () => parseConllu(heads.map((head, at) => row(at + 1, head)).join(""));
      if (heads.every((_, at) => reachesRoot(at + 1))) expect(read()[0].words.map(({ head }) => head)).toEqual(heads);
      else expect(read).toThrow(/cycle|no word/);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("either refuses damaged text with a line, or reads what it can write again", () => {
    const clean = textOf("multiword-token") + textOf("empty-node");
    const property = fc.property(
      fc.nat(clean.length),
      fc.nat(4),
      fc.constantFrom("", "\t", "\n", "1", ".", "-", "#", "é"),
      (at, cut, added) => {
        let written: string;
        try {
          written = parseConllu(clean.slice(0, at) + added + clean.slice(at + cut))
            .map(formatConllu)
            .join("");
        } catch (error) {
          expect(error.details.line).toBeGreaterThan(0);
          return;
        }
        expect(parseConllu(written).map(formatConllu).join("")).toBe(written);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("streams a file as it reads a string", async () => {
    const documents = [];
    for await (const document of readConlluDocuments(fixture("crlf"))) documents.push(document);
    expect(documents).toEqual(splitDocuments(parseConllu(textOf("crlf"))));
  });
});

describe("helpers", () => {
  const [sentence] = parseConllu(textOf("multiword-token"));

  it("read features by their whole name", () => {
    const column = "NumType=Card|Type=a=b";
    expect(["Type", "NumType", "Num"].map((name) => featureValue(column, name))).toEqual(["a=b", "Card", undefined]);
  });

  it("read comments, children and text", () => {
    expect(commentValue(sentence, "sent_id")).toBe("m1");
    expect(childLists(sentence)).toEqual([[4], [], [], [], [1, 2, 3]]);
    expect([sentenceText({ ...sentence, comments: [] }), spanText(sentence, 1, 2)]).toEqual(["We can't swim", "We ca"]);
  });

  it("split documents at newdoc", () => {
    const documents = splitDocuments(parseConllu(`${row(1, 0)}\n# newdoc id = b\n${row(1, 0)}\n${row(1, 0)}`));
    expect(documents.map(({ id, sentences }) => [id, sentences.length])).toEqual([
      [undefined, 1],
      ["b", 2],
    ]);
  });
});
