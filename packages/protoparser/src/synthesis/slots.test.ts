import { Random } from "@espalier/tensor";
import { expect, it } from "vitest";
import { readLessons } from "../testing/towns.ts";
import { sampleOf } from "../top-down/convert.ts";
import { sitesOf } from "../top-down/expression.ts";
import { Corpus } from "./corpus.ts";
import { withOtherSlots } from "./slots.ts";

const forms = [
  "[IN:WAKE wake me [SL:TIME at noon ] please ]",
  "[IN:ROUTE [SL:TIME in an hour ] drive to [SL:PLACE Rome ] ]",
  "[IN:ROUTE go to [SL:PLACE [IN:FIND the [SL:KIND zoo ] near [SL:PLACE Lima ] ] ] ]",
];
const examples = forms.map((form) => ({ form, utterance: form.replace(/\[\S+ | \]/g, "") }));

it("makes new utterances, whose forms still quote each word once and in order", () => {
  const { pairs, language } = readLessons([examples]);
  const samples = pairs.map((pair) => sampleOf(pair, language));
  const [corpus, random] = [new Corpus(samples, new Set()), new Random(1)];
  const made = Array.from({ length: 200 }, () => withOtherSlots(random.pick(samples), corpus, random));
  for (const { words, root } of made) {
    const quoted = sitesOf(root).flatMap(({ node }) => (node.rule.kind === "span" ? node.cues : []));
    expect(quoted.map((word) => words.indexOf(word))).toEqual([...words.keys()]);
  }
  expect(made.map(({ words }) => words.map(({ text }) => text).join(" "))).toContain("wake me in an hour please");
});
