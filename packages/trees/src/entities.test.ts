import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseConllu } from "./conllu-read.ts";
import { formatConllu } from "./conllu-write.ts";
import { entityLinks, mentionHead, readEntities } from "./entities-read.ts";
import { withEntities } from "./entities-write.ts";
import { splitDocuments } from "./sentence.ts";

/** Rows of `ID form MISC`, in which every word hangs on the first. */
function conllu(...rows) {
  const lines = rows.map((row) => {
    if (row === "" || row.startsWith("#")) return row;
    const [id, form, misc = "_"] = row.split(" ");
    const [head, deprel] = /\D/.test(id) ? ["_", "_"] : id === "1" ? ["0", "root"] : ["1", "dep"];
    return [id, form, "_", "_", "_", "_", head, deprel, "_", misc].join("\t");
  });
  return splitDocuments(parseConllu(`${lines.join("\n")}\n\n`));
}

const spans = (document) => readEntities(document, "a.conllu").map(({ words }) => words.map(({ word }) => word));

describe("readEntities", () => {
  it("pairs nested brackets of one entity innermost first", () => {
    const [document] = conllu(
      "1 Her Entity=(e1-time",
      "2 stay",
      "3 two Entity=(e1-time",
      "4 weeks Entity=e1)",
      "5 abroad Entity=e1)",
    );
    expect(spans(document)).toEqual([
      [1, 2, 3, 4, 5],
      [3, 4],
    ]);
  });

  it("joins the parts of a discontinuous mention", () => {
    const [document] = conllu(
      "1 A Entity=(e1[1/2]-person",
      "2 man Entity=e1[1/2])",
      "3 came",
      "4 who Entity=(e1[2/2]-person",
      "5 limped Entity=e1[2/2])",
    );
    expect(spans(document)).toEqual([[1, 2, 4, 5]]);
    expect(readEntities(document)[0]).toMatchObject({ entity: "e1", type: "person" });
  });

  it("reads a mention on an empty node, which has no head and shifts no word", () => {
    const [document] = conllu("1 Ann Entity=(e1-person)", "2 sang", "3 and", "3.1 she Entity=(e1-person)", "4 left");
    expect(spans(document)).toEqual([[1], []]);
    expect(mentionHead(document, readEntities(document)[1])).toBeUndefined();
    expect(document.sentences[0].words[3]).toMatchObject({ id: 4, form: "left" });
  });

  it("names the line of a bracket left open, and keeps it out of the next document", () => {
    const [first, second] = conllu(
      ...["# newdoc", "1-2 Ann's", "1 Ann", "2 's", "3 dog Entity=(e1-animal", ""],
      ...["# newdoc", "1 Bo Entity=(e1-person)"],
    );
    expect(() => spans(first)).toThrow(/^a\.conllu:5: the mention \(e1 is still open/);
    expect(spans(second)).toEqual([[1]]);
  });

  it.each([
    ["Entity=e1)", /closes no mention/],
    ["Entity=e1", /not a run of brackets/],
    ["Entity=(-person)", /names no entity/],
    ["Entity=(e1[2/2]-person)", /no part before it/],
    ["Entity=(e1[1/2]-person)", /never comes/],
  ])("refuses %s", (misc, message) => {
    expect(() => spans(conllu(`1 Ann ${misc}`)[0])).toThrow(message);
  });
});

it("links each mention to the one before it", () => {
  const [document] = conllu("1 Ann Entity=(a)", "2 Bo Entity=(b)", "", "1 her Entity=(a)", "2 she Entity=(a)");
  expect(entityLinks(document, readEntities(document))).toEqual([
    { anaphor: { sentence: 1, word: 1 }, antecedent: { sentence: 0, word: 1 } },
    { anaphor: { sentence: 1, word: 2 }, antecedent: { sentence: 1, word: 1 } },
  ]);
});

it("reads back whatever mentions it writes, in place of the old ones", () => {
  const ids = [1, 2, 3, 4, 5, 6];
  const [document] = conllu(...ids.map((id) => `${id} w Entity=(old)|Bridge=old<old|SpaceAfter=No`));
  fc.assert(
    fc.property(fc.array(fc.subarray(ids, { minLength: 1 })), (wordSets) => {
      const mentions = wordSets.map((set, index) => ({
        entity: `e${index}`,
        type: "person",
        words: set.map((word) => ({ sentence: 0, word })),
      }));
      const text = withEntities(document, mentions).sentences.map(formatConllu).join("");
      const read = readEntities(splitDocuments(parseConllu(text))[0]);
      expect(new Set(read)).toEqual(new Set(mentions));
      expect(text.match(/SpaceAfter=No/g)).toHaveLength(ids.length);
      expect(text).not.toContain("old");
    }),
    { seed: 1 },
  );
});
