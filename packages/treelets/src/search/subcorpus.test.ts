import { parseConllu } from "@espalier/trees";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { frequentTreelets } from "../retrieval/frequent.ts";
import { retrieve } from "../retrieval/retrieve.ts";
import { indexInMemory, indexSentences } from "../store/treebank.ts";
import { randomLayeredRequest, requestText } from "../testing/brute-search.ts";
import { bankOf, randomForest, randomLayeredSentence, randomTree } from "../testing/random.ts";
import { conlluOf } from "../testing/trees.ts";
import { countMatches, groupMatches } from "./search.ts";
import { Subcorpus, subcorpus } from "./subcorpus.ts";

/** Each sentence has two words, and the comments that `;` separates. Two sentences fill a segment. */
function bankWith(...comments: string[]) {
  const text = comments.map((lines) => `# ${lines.replaceAll("; ", "\n# ")}\n${conlluOf("a/X/0/root b/X/1/dep")}`);
  return indexSentences(parseConllu(text.join("")), { file: "f.conllu", segmentRows: 7 });
}

const valuesOf = (bank, key: string) =>
  bank.segments
    .flatMap((segment) => [...segment.files.keys()].map(bank.metadata.reader(segment, key)))
    .map((value) => value ?? "-")
    .join(" ");

describe("metadata", () => {
  const bank = bankWith(
    "newdoc id = d1; meta::genre = news; year = 1999; newpar; block = head; sent_id = 1; speaker = A; text = a b",
    "sent_id = 2",
    "sent_id = 3; year = 2000; newpar id = p2; text = a b",
    "sent_id = 4",
    "newdoc id = d2; sent_id = 5; meta::genre = bio",
    "sent_id = 6",
    "newdoc",
  );

  it.each([
    ["newdoc id", "d1 d1 d1 d1 d2 d2 -"],
    ["meta::genre", "news news news news bio bio -"],
    ["genre", "news news news news bio bio -"],
    ["year", "1999 1999 2000 1999 - - -"],
    ["block", "head head - - - - -"],
    ["newpar id", "- - p2 p2 - - -"],
    ["sent_id", "1 2 3 4 5 6 -"],
    ["speaker", "A - - - - - -"],
    ["text", "a b - a b - - - -"],
    ["newpar", " - - - - - -"],
    ["file", Array(7).fill("f.conllu").join(" ")],
  ])("gives %s to the sentences that it describes", (key, values) => {
    expect(valuesOf(bank, key)).toBe(values);
  });

  it("keeps to one sentence a key that the file writes above any sentence", () => {
    const spoken = bankWith(
      "newdoc; speaker = A; sent_id = 1",
      "sent_id = 2",
      "speaker = B; sent_id = 3",
      "sent_id = 4",
    );
    expect(valuesOf(spoken, "speaker")).toBe("A - B -");
  });

  it("measures each group against the words of its own part", () => {
    expect(groupMatches(bank, 'pattern { X [form=a] } global { sent_id <> "2" }', ["meta.genre"]).groups).toEqual([
      { values: ["news"], matches: 3, sentences: 3, words: 8, perMillion: 375_000 },
      { values: ["bio"], matches: 2, sentences: 2, words: 4, perMillion: 500_000 },
    ]);
  });

  it("chooses a subcorpus, whose sentences keep what they inherit", () => {
    const part = subcorpus(subcorpus(bank, "meta::genre = news|bio"), 'sent_id = "4"|"6"; file = /f.*/');
    expect([part.numberInIndex(0), part.numberInIndex(1), part.rest().trees]).toEqual([3, 5, 4]);
    expect(part.origin(1)).toEqual(bank.origin(5));
    expect(countMatches(part, "global { genre = bio }")).toMatchObject({ matches: 1, words: 4, perMillion: 250_000 });
  });

  it("warns of a value that no sentence has", () => {
    const { trees, warnings } = subcorpus(bank, "genre = new");
    expect([trees, warnings[0].message]).toEqual([0, 'the genre "new" is not in this index. Did you mean "news"?']);
  });
});

describe.each([
  ["dependency", randomLayeredSentence()],
  ["constituent", randomTree()],
  ["forest", randomForest()],
])("a subcorpus of %s trees", (kind, tree) => {
  it("answers as an index of its trees alone does", () => {
    const marked = bankOf(fc.tuple(tree, fc.nat(1)));
    const property = fc.property(marked, tree, randomLayeredRequest, (trees, query, request) => {
      const index = (some) =>
        indexInMemory(
          kind,
          some.map(([tree]) => tree),
          { segmentRows: 25 },
        );
      const answers = (bank) => [
        [bank.trees, bank.nodes, bank.words],
        Array.from({ length: bank.trees }, (_, tree) => bank.tree(tree)),
        retrieve(bank, query),
        kind !== "forest" && new Set(frequentTreelets(bank, { minSize: 1, maxSize: 2, limit: 999 }).treelets),
        kind === "dependency" && groupMatches(bank, requestText(request), ["meta.sent_id"]).groups,
      ];
      const part = new Subcorpus(
        index(trees),
        Uint8Array.from(trees, ([, isMember]) => isMember),
      );
      expect(answers(part)).toEqual(answers(index(trees.filter(([, isMember]) => isMember))));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
