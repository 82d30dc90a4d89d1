import { englishEncoder } from "@espalier/encoder";
import { expect, it } from "vitest";
import { ContextRanker } from "../context/ranker.ts";
import { Discourse } from "../discourse/discourse.ts";
import { loadRanker } from "../node/files.ts";
import { NULL_OPTIONS } from "../ranker/encoder.ts";
import { noFit } from "../ranker/fit.ts";
import { Resolver } from "../resolver.ts";
import { example } from "../testing/examples.ts";
import { trainContextRanker } from "./context.ts";
import { supervisedByEntities } from "./supervision.ts";

const mention = (sentence, word) => ({ entity: "e", type: "", words: [{ sentence, word }] });

it("learns from a word that only the encoder sees", async () => {
  const [ranker, encoder] = await Promise.all([loadRanker(), englishEncoder()]);
  // No feature reads the verb's form, as its lemma stays the same.
  const withVerb = (form) => {
    const document = structuredClone(example("couple"));
    document.sentences[1].words[1].form = form;
    return document;
  };
  const cases = [
    { document: withVerb("sang"), answer: 1 },
    { document: withVerb("drowned"), answer: 3 },
  ];
  const corpus = cases.flatMap(({ document, answer }) =>
    Array(8).fill(supervisedByEntities(document, [mention(0, answer), mention(1, 1)])),
  );
  const trained = await trainContextRanker(corpus, new Resolver(ranker), { encoder, layers: 1, epochs: 60 });
  const stored = ContextRanker.fromBytes(trained.toBytes(), encoder);
  for (const { document, answer } of cases) {
    const discourse = new Discourse(document, ranker.lexicon);
    const [anaphor] = discourse.anaphors();
    const scores = stored.reading(discourse)(anaphor)(noFit(anaphor));
    const { phrase } = anaphor.candidates[scores.indexOf(Math.max(...scores)) - NULL_OPTIONS];
    expect([phrase.kind, phrase.head.id]).toEqual(["name", answer]);
  }
});
