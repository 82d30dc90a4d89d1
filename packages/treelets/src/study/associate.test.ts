import fc from "fast-check";
import { expect, it } from "vitest";
import { countMatches } from "../search/search.ts";
import { subcorpus } from "../search/subcorpus.ts";
import { indexSentences } from "../store/treebank.ts";
import { bankOf, randomSentence } from "../testing/random.ts";
import { sentenceOf } from "../testing/trees.ts";
import { associate } from "./associate.ts";

const uses = (verb, withObject, without) => [
  ...Array(withObject).fill(sentenceOf(`${verb}/VERB/0/root it/PRON/1/obj`)),
  ...Array(without).fill(sentenceOf(`${verb}/VERB/0/root`)),
];
const bank = indexSentences([
  ...uses("sleep", 0, 30),
  ...uses("take", 9, 1),
  ...uses("eat", 2, 8),
  ...uses("don", 1, 0),
  ...uses("go", 0, 9),
]);
const verbs = (options?) => associate(bank, "pattern { V [upos=VERB] }", ["V.lemma"], "V -[obj]-> O", options);
const lemmas = (options?) => verbs(options).groups.map(({ values }) => values[0]);

it("lists the most attracted group first, and the most repelled last", () => {
  const { groups, ...totals } = verbs();
  expect(totals).toMatchObject({ matches: 60, observed: 12, words: 72, total: 5 });
  expect(groups).toMatchObject([
    { values: ["take"], matches: 10, observed: 9, expected: 2, direction: "attracted", observedPerMillion: 125_000 },
    { values: ["don"], direction: "attracted" },
    { values: ["eat"], direction: "neither", logLikelihood: 0, pmi: 0, fisher: 1 },
    { values: ["go"], direction: "repelled" },
    { values: ["sleep"], direction: "repelled", logLikelihood: expect.closeTo(19.67, 2), pmi: -Infinity },
  ]);
  expect(lemmas({ rankBy: "fisher" })).toEqual(lemmas());
});

it("ranks by another score, from either end, a page at a time", () => {
  expect(lemmas({ rankBy: "pmi" })).toEqual(["don", "take", "eat", "sleep", "go"]);
  expect(lemmas({ reverse: true, offset: 1, limit: 2 })).toEqual(["go", "eat"]);
  expect(verbs({ minCount: 10 }).groups).toEqual(verbs().groups.filter(({ matches }) => matches >= 10));
});

it("refuses to score some of the matches, or no groups", () => {
  expect(() => verbs({ budget: 50 })).toThrow(/budget ran out/);
  expect(() => associate(bank, "pattern { V [] }", [], "V -> O")).toThrow(/needs groups/);
});

it.each([
  ["V -[obj]-> O % a comment", undefined],
  ["X [upos=PRON]", "name no node of the request (V)"],
  ["V [upos=VERB]", "hold for every match"],
  ["V -[obj]-> O; O << V", "hold for no match"],
])("says what is amiss with the clauses %s", (clauses, message) => {
  const { warnings } = associate(bank, "pattern { V [upos=VERB] }", ["V.lemma"], clauses);
  expect(warnings).toMatchObject(message ? [{ message: expect.stringContaining(message) }] : []);
});

it("shows how clauses are written, when they are faulty", () => {
  expect(() => associate(bank, "pattern { V [] }", ["V.lemma"], "with { V -> O }")).toThrow(/without a block/);
});

it("counts each group's table as a loop over the words does, and its request finds what was observed", () => {
  const property = fc.property(bankOf(randomSentence()), (sentences) => {
    const part = subcorpus(indexSentences(sentences, { segmentRows: 16 }), "sent_id = s1");
    const cases = sentences
      .filter(({ comments }) => comments[0].endsWith("s1"))
      .flatMap(({ words }) =>
        words.map(({ id, lemma, upos }) => ({
          name: `${lemma},${upos}`,
          holds: words.some(({ head, deprel }) => head === id && deprel === "x"),
        })),
      );
    const { groups } = associate(part, "pattern { W [lemma] }", ["W.lemma", "W.upos"], "W -[x]-> D");
    expect(groups.length).toBe(new Set(cases.map(({ name }) => name)).size);
    for (const { values, matches, observed, expected, request } of groups) {
      const own = cases.filter(({ name }) => name === values.join());
      expect([matches, observed]).toEqual([own.length, own.filter(({ holds }) => holds).length]);
      expect(expected).toBeCloseTo((own.length * cases.filter(({ holds }) => holds).length) / cases.length);
      expect(countMatches(part, request).matches).toBe(observed);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
