import { expect, it } from "vitest";
import { loadRanker } from "../node/files.ts";
import { Ranker } from "../ranker/ranker.ts";
import { Resolver } from "../resolver.ts";
import { example } from "../testing/examples.ts";
import { supervisedByEntities } from "./supervision.ts";
import { trainRanker } from "./train.ts";

const { lexicon } = await loadRanker();
const mention = (sentence, ...words) => ({ entity: "e", type: "", words: words.map((word) => ({ sentence, word })) });

// "Mia and Tom" and "Mia" have the same head, so only the extent of the gold mention tells them apart.
it.each([
  ["Mia and Tom", mention(0, 1, 2, 3)],
  ["Mia", mention(0, 1)],
  ["Tom", mention(0, 3)],
])("learns that they = %s, if the annotation says so", async (text, antecedent) => {
  const corpus = Array(64).fill(supervisedByEntities(example("couple"), [antecedent, mention(1, 1)]));
  const ranker = Ranker.fromBytes((await trainRanker(corpus, { lexicon, epochs: 30 })).toBytes());
  expect(new Resolver(ranker).resolve(example("couple"))).toMatchObject([{ antecedent: { text } }]);
});

it("takes an unmarked pronoun for a dummy, unless the corpus is partial", async () => {
  const resolveAfter = async (partial) => {
    const corpus = Array(64).fill(supervisedByEntities(example("ate"), [mention(0, 1), mention(0, 6, 7)], { partial }));
    return new Resolver(await trainRanker(corpus, { lexicon, epochs: 30 })).resolve(example("ate"));
  };
  expect(await resolveAfter(false)).toMatchObject([{ dummy: true }]);
  expect(await resolveAfter(true)).toMatchObject([{ antecedent: { text: "a book" } }]);
});

it("refuses a corpus with no pronoun", async () => {
  await expect(trainRanker([], { lexicon })).rejects.toThrow(/fewer than 4 annotated third-person pronouns/);
});
