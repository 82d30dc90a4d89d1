import type { Word } from "@espalier/trees";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Lemmatiser } from "./lemmatiser.ts";
import { trainLemmatiser } from "./train/lemmatiser.ts";

const PAST = { upos: "VERB", xpos: "VBD", feats: "_" };

function learn(pairs: string[][], known: string[] = []) {
  const data = trainLemmatiser(pairs.map(([form, lemma]) => ({ form, lemma, ...PAST }) as Word));
  const lemmatiser = new Lemmatiser(data, (word) => known.includes(word));
  return (form: string) => lemmatiser.lemmatise(form, PAST);
}

const VERBS = "walked walk,talked talk,jumped jump,looked look,cried cry,tried try,fried fry,went go,baked bake"
  .split(",")
  .map((pair) => pair.split(" "));

it("remembers the lemma of every word that it learned from", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abBé"), minLength: 1, maxLength: 9 });
  fc.assert(
    fc.property(fc.uniqueArray(fc.tuple(word, word), { selector: ([form]) => form.toLowerCase() }), (pairs) => {
      const lemmatise = learn(pairs);
      for (const [form, lemma] of pairs) expect(lemmatise(form)).toBe(lemma);
    }),
    { seed: 1 },
  );
});

it("treats new words like those with the same ending", () => {
  expect(["Orbited", "dried", "went", "sent"].map(learn(VERBS))).toEqual(["orbit", "dry", "go", "sent"]);
});

it("prefers a lemma that is a word", () => {
  expect(learn(VERBS, ["rotate"])("rotated")).toBe("rotate");
});
