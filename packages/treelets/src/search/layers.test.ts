import { parseConllu } from "@espalier/trees";
import { expect, it } from "vitest";
import { indexSentences } from "../store/treebank.ts";
import { countMatches, groupMatches, search } from "./search.ts";

const bankOf = (...lines: string[]) =>
  indexSentences(parseConllu(lines.join("\n").replaceAll(" ", "\t")), { file: "f.conllu" });

const bank = bankOf(
  "1-2 I'll _ _ _ _ _ _ _ _",
  "1 I I PRON _ _ 3 nsubj 3:nsubj|4.1:nsubj CxnElt=3:Gap#1.Subject@f,3:Gap#2.Subject",
  "2 'll will AUX _ _ 3 aux 3:aux wordform=will",
  "3 go go VERB _ _ 0 root 0:root Cxn=Gap#1,Gap#2",
  "4 _ _ X _ _ 3 dep 3:dep raw",
  "4.1 go go VERB _ _ _ _ 3:conj:and _",
);

it.each([
  ["X [upos=VERB]", 1],
  ["X -[1=nsubj]-> Y", 1],
  ["X -[1=nsubj, !enhanced]-> Y", 1],
  ["X -[E:nsubj]-> Y", 2],
  ["X -[1=nsubj]-> Y; * -[E:nsubj]-> Y", 3],
  ["X [wordform=__EMPTY__]; H -> X", 1],
  ["X [textform=_]", 2],
  [`X [textform="I'll"]; H -> X`, 1],
  ["X [textform=UNDERSCORE, __RAW_MISC__=raw]", 1],
  ["X []; X.form <> X.wordform", 3],
  ["C [Cxn=Gap]; C -[Cxn=anchor]-> X; C -[Cxn=Subject]-> S", 2],
])("finds %s %i times", (clauses, matches) => {
  expect(countMatches(bank, `pattern { ${clauses} }`)).toMatchObject({ matches, words: 4, warnings: [] });
});

it("gives an empty node its ID, and an edge its label", () => {
  expect(search(bank, "pattern { e: X -[2=and, enhanced=yes]-> Y }").hits).toMatchObject([
    { nodes: { X: 3, Y: 4.1 }, edges: { e: { from: 3, to: 4.1, label: "E:conj:and" } } },
  ]);
});

it("adds the layers that a key names", () => {
  expect(groupMatches(bank, "pattern { e: X -[1=nsubj]-> Y }", ["e.enhanced"]).groups).toMatchObject([
    { values: ["yes"], matches: 2 },
    { values: ["__undefined__"], matches: 1 },
  ]);
});

it.each(["2:dep", "1.1:dep", "dep", "1"])(
  "names the sentence whose DEPS is %s, and still searches its tree",
  (deps) => {
    const faulty = bankOf(`1 a a X _ _ 0 root ${deps} _`);
    expect(() => countMatches(faulty, "pattern { X -[E:dep]-> Y }")).toThrow(/^f.conllu:1: .* does not have/);
    expect(countMatches(faulty, "pattern { X -> Y }").matches).toBe(1);
  },
);

it("has room for the forms of tokens beside a full vocabulary", () => {
  const lines = Array.from({ length: 2 ** 15 - 1 }, (_, at) =>
    [`1-2 t${at} _ _ _ _ _ _ _ _`, `1 a${at} _ _ _ _ 0 root _ _`, `2 b${at} _ _ _ _ 1 dep _ _\n`].join("\n"),
  );
  const full = indexSentences(parseConllu(lines.join("\n").replaceAll(" ", "\t")));
  expect(search(full, "pattern { X [textform=t32000] }").hits).toMatchObject([{ tree: 32000 }]);
});
