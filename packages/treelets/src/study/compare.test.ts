import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countMatches } from "../search/search.ts";
import { subcorpus } from "../search/subcorpus.ts";
import { indexConstituents, indexSentences } from "../store/treebank.ts";
import { bankOf, randomSentence } from "../testing/random.ts";
import { sentenceOf, treeOf } from "../testing/trees.ts";
import { compareGroups, compareTreelets } from "./compare.ts";

/** The text of each treelet of a sentence, found by trying every set of its words. */
function enumerate({ words }, { label, minSize, maxSize, complete, unordered, subtypes, skip }): string[] {
  const relationOf = ({ deprel }) => (subtypes ? deprel : deprel.split(":")[0]);
  const childrenOf = (head) => words.filter((word) => word.head === head.id && !skip.includes(relationOf(word)));
  return Array.from({ length: 2 ** words.length }, (_, bits) => words.filter((_, at) => (bits >> at) & 1)).flatMap(
    (set) => {
      const kept = (head) => childrenOf(head).filter((word) => set.includes(word));
      const preorder = (head) => [head, ...kept(head).flatMap(preorder)];
      const top = set.find((word) => preorder(word).length === set.length);
      if (!top || set.length < minSize || set.length > maxSize) return [];
      if (complete && set.some((word) => kept(word).length < childrenOf(word).length)) return [];
      const textOf = (head) => {
        const branches = kept(head).map(
          (word) => relationOf(word) + (!unordered && word.id < head.id ? "<" : ">") + textOf(word),
        );
        return head[label] + (branches.length > 0 ? `(${(unordered ? branches.sort() : branches).join(" ")})` : "");
      };
      const isUnbroken = (head) => {
        const places = preorder(head).map((word) => set.indexOf(word));
        return Math.max(...places) - Math.min(...places) < places.length;
      };
      const order = set.map((word) => preorder(top).indexOf(word) + 1).join(" ");
      return textOf(top) + (unordered || set.every(isUnbroken) ? "" : ` order ${order}`);
    },
  );
}

const bankWith = (...texts) => indexSentences(texts.map(sentenceOf));

describe("a comparison of treelets", () => {
  const settings = fc.record({
    label: fc.constantFrom("lemma", "upos", "xpos"),
    minSize: fc.integer({ min: 1, max: 2 }),
    maxSize: fc.integer({ min: 2, max: 6 }),
    complete: fc.boolean(),
    unordered: fc.boolean(),
    subtypes: fc.boolean(),
    skip: fc.subarray(["y", "x"]),
  });

  it("counts as enumeration does, and so does each treelet's request", () => {
    const property = fc.property(
      bankOf(randomSentence()),
      bankOf(randomSentence()),
      settings,
      (one, other, options) => {
        const [target, reference] = [one, other].map((sentences) => indexSentences(sentences, { segmentRows: 16 }));
        const { rows } = compareTreelets(target, reference, options);
        const repeated = (field) => rows.flatMap((row) => Array(row[field]).fill(row.values[0])).sort();
        expect(repeated("matches")).toEqual(one.flatMap((sentence) => enumerate(sentence, options)).sort());
        expect(repeated("referenceMatches")).toEqual(other.flatMap((sentence) => enumerate(sentence, options)).sort());
        expect(new Set(rows.map(({ values }) => values[0])).size).toBe(rows.length);
        for (const { request, matches } of rows.filter((_, at) => at % 5 === 0))
          expect(countMatches(target, request).matches, request).toBe(matches);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  const [before, after] = ["red/ADJ/2/amod wine/NOUN/0/root", "vin/NOUN/0/root rouge/ADJ/1/amod"];
  const [english, french] = [bankWith(before, before, before, after), bankWith(before, after, after, after)];

  it("puts what the target has more of first, and what it has less of last", () => {
    expect(compareTreelets(english, french).rows).toMatchObject([
      {
        values: ["NOUN(amod<ADJ)"],
        matches: 3,
        perMillion: 375_000,
        referenceMatches: 1,
        direction: "more",
        logRatio: Math.log2(3),
      },
      { values: ["NOUN(amod>ADJ)"], matches: 1, referenceMatches: 3, direction: "less" },
    ]);
    expect(compareTreelets(english, french, { unordered: true }).rows).toMatchObject([
      { matches: 4, referenceMatches: 4, direction: "neither", logLikelihood: 0 },
    ]);
  });

  it("takes two spellings of an accent for one word", () => {
    const { rows } = compareTreelets(bankWith("caf\u00e9/N/0/root"), bankWith("cafe\u0301/N/0/root"), {
      label: "form",
      maxSize: 1,
    });
    expect(rows).toMatchObject([{ values: ["caf\u00e9"], matches: 1, referenceMatches: 1 }]);
  });

  it("warns of a relation to skip that neither corpus has", () => {
    const { warnings } = compareTreelets(bankWith("a/N/0/root"), french, { skip: ["amod", "amdo"] });
    expect(warnings).toMatchObject([{ message: expect.stringContaining('"amdo" is not in this index') }]);
  });

  it("warns of sentences that are on both sides", () => {
    const bank = indexSentences(
      ["a", "b", "c"].map((id) => ({ ...sentenceOf(before), comments: [`# sent_id = ${id}`] })),
    );
    const target = subcorpus(bank, "sent_id = b|c");
    expect(compareTreelets(target, target.rest()).warnings).toEqual([]);
    expect(compareTreelets(target, bank).warnings[0].message).toContain("has 2 of");
    expect(
      compareGroups(target, subcorpus(bank, "sent_id = a|c"), "pattern { X [] }", []).warnings[0].message,
    ).toContain("has 1 of");
  });

  it("refuses what it cannot count whole", () => {
    expect(() => compareTreelets(english, french, { budget: 5 })).toThrow(/budget ran out/);
    expect(() => compareTreelets(english, french, { minSize: 4, maxSize: 3 })).toThrow(/4 to 3 words/);
    expect(() => compareTreelets(english, french, { maxSize: 101 })).toThrow(/from 1 to 100/);
    expect(() => compareTreelets(english, french, { subtypes: false, skip: ["nmod:poss"] })).toThrow(
      /cannot be skipped/,
    );
    expect(() => compareTreelets(english, subcorpus(french, "genre = news"))).toThrow(/reference corpus is empty/);
    expect(() => compareTreelets(english, indexConstituents([treeOf("S(a)")]))).toThrow(/needs dependency trees/);
  });
});

it("compares groups as their requests count them", () => {
  const property = fc.property(bankOf(randomSentence()), bankOf(randomSentence()), (one, other) => {
    const [target, reference] = [indexSentences(one), indexSentences(other)];
    const request = "pattern { e: H -> D }";
    const { rows } = compareGroups(target, reference, request, ["e.label", "D.lemma"]);
    for (const [bank, field] of [
      [target, "matches"],
      [reference, "referenceMatches"],
    ]) {
      expect(rows.map((row) => countMatches(bank, row.request).matches)).toEqual(rows.map((row) => row[field]));
      expect(rows.reduce((sum, row) => sum + row[field], 0)).toBe(bank.words);
      expect(compareGroups(target, reference, request, []).rows).toMatchObject([{ [field]: bank.words }]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
