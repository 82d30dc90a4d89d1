import fc from "fast-check";
import { expect, it } from "vitest";
import { countMatches } from "../search/search.ts";
import { subcorpus } from "../search/subcorpus.ts";
import { indexSentences } from "../store/treebank.ts";
import { bankOf, randomSentence } from "../testing/random.ts";
import { sentenceOf } from "../testing/trees.ts";
import { sketchWord } from "./sketch.ts";

it("counts and scores partners as a loop over the arcs does, and as their requests do", () => {
  const property = fc.property(bankOf(randomSentence()), fc.constantFrom("V", undefined), (sentences, upos) => {
    const part = subcorpus(indexSentences(sentences, { segmentRows: 16 }), "sent_id = s1");
    const members = sentences.filter(({ comments }) => comments[0].endsWith("s1"));
    const isWanted = (word) => word.lemma === "a" && (upos ?? word.upos) === word.upos;
    const arcs = members.flatMap(({ words }) =>
      words.flatMap((word) => {
        const head = words[word.head - 1];
        return [
          ...(head && isWanted(head) ? [`${word.deprel}: ${word.lemma}`] : []),
          ...(head && isWanted(word) ? [`${word.deprel} of: ${head.lemma}`] : []),
        ];
      }),
    );
    const words = members.flatMap((sentence) => sentence.words);
    const { matches, relations } = sketchWord(part, "a", { upos });
    expect(matches).toBe(words.filter(isWanted).length);
    const listed = relations.flatMap(({ name, partners }) =>
      partners.flatMap((partner) => Array(partner.matches).fill(`${name}: ${partner.lemma}`)),
    );
    expect(listed.sort()).toEqual(arcs.sort());
    for (const relation of relations) {
      expect(countMatches(part, relation.request).matches).toBe(relation.matches);
      for (const { lemma, matches, logDice, request, example } of relation.partners) {
        const frequency = words.filter((word) => word.lemma === lemma).length;
        expect(logDice).toBeCloseTo(14 + Math.log2((2 * matches) / (relation.matches + frequency)));
        expect(countMatches(part, request).matches).toBe(matches);
        expect(countMatches(indexSentences([sentences[example.tree]]), request).matches).toBeGreaterThan(0);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

const bank = indexSentences(
  [
    "Drink/VERB/0/root hot/ADJ/3/amod tea/NOUN/1/obj",
    "We/PRON/2/nsubj drink/VERB/0/root tea/NOUN/2/obj daily/ADV/2/advmod !/PUNCT/2/punct",
    ...Array(3).fill("Drink/VERB/0/root it/PRON/1/obj"),
    ...Array(9).fill("See/VERB/0/root it/PRON/1/obj"),
  ].map(sentenceOf),
);

it("prefers a typical partner to a frequent one, and shows where the two stand closest", () => {
  const { relations } = sketchWord(bank, "drink");
  expect(relations.map(({ name }) => name).sort()).toEqual(["advmod", "nsubj", "obj"]);
  expect(relations[0].partners).toMatchObject([
    { lemma: "tea", matches: 2, example: { tree: 1, left: "We ", keyword: "drink tea", right: " daily !" } },
    { lemma: "it", matches: 3 },
  ]);
  expect(sketchWord(bank, "drink", { minCount: 3 }).relations).toMatchObject([
    { matches: 5, partners: [{ lemma: "it" }] },
  ]);
});

it("lists a partner that was seen once after the others, whatever its score", () => {
  const sentences = [
    "Drink/VERB/0/root mead/NOUN/1/obj",
    ...Array(2).fill("Drink/VERB/0/root it/PRON/1/obj"),
    ...Array(9).fill("See/VERB/0/root it/PRON/1/obj"),
  ];
  const [common, single] = sketchWord(indexSentences(sentences.map(sentenceOf)), "drink").relations[0].partners;
  expect([common.lemma, single.lemma]).toEqual(["it", "mead"]);
  expect(single.logDice).toBeGreaterThan(common.logDice);
});

it("warns of mixed parts of speech, and of a relation to skip that the index lacks", () => {
  const mixed = indexSentences(["Drink/VERB/0/root drink/NOUN/1/obj", "Drink/VERB/0/root"].map(sentenceOf));
  const messages = (options?) => sketchWord(mixed, "drink", options).warnings.map(({ message }) => message);
  expect(messages()).toEqual([expect.stringContaining("(VERB 2, NOUN 1)")]);
  expect(messages({ upos: "VERB" })).toEqual([]);
  expect(messages({ upos: "VERB", skip: ["ob"] })).toEqual([expect.stringContaining('Did you mean "obj"?')]);
});

it("suggests a lemma that the index has", () => {
  expect(sketchWord(bank, "drinks")).toMatchObject({
    matches: 0,
    relations: [],
    warnings: [{ message: expect.stringContaining('Did you mean "drink"?') }],
  });
});
