import { expect, it } from "vitest";
import { layoutOf } from "../output/layout.ts";
import { example } from "../testing/examples.ts";
import { EntityScorer } from "./entities.ts";
import { NameScorer } from "./names.ts";

// John saw Peter. Peter hurt himself. John helped him.
const binding = example("binding");
const at = (sentence, word) => ({ sentence, word });
const mention = (entity, sentence, word) => ({ entity, type: "", words: [at(sentence, word)] });
const mentions = [mention("j", 0, 1), mention("p", 0, 3), mention("p", 1, 1), mention("p", 1, 3), mention("p", 2, 3)];

it("takes any earlier mention as a link, but only a noun as the noun", () => {
  const scorer = new EntityScorer();
  const answers = [
    { pronoun: at(1, 3), link: at(0, 3), antecedent: at(0, 3) },
    { pronoun: at(2, 3), link: at(1, 3), antecedent: at(1, 3) },
  ];
  scorer.add(binding, mentions, answers, [{ pronoun: at(2, 3), name: at(0, 1) }]);
  expect(scorer.scores()).toMatchObject({
    link: { items: 2, accuracy: 100 },
    noun: { items: 2, accuracy: 50 },
    replacements: { items: 1, accuracy: 0 },
  });
});

it("counts no answer as wrong, and leaves out a pronoun with no earlier mention", () => {
  const scorer = new EntityScorer();
  scorer.add(binding, mentions.slice(3), []);
  expect(scorer.scores()).toMatchObject({ link: { items: 1, accuracy: 0 }, noun: { items: 0 }, pronouns: 2 });
});

it("gives GAP's F1 over pairs of pronoun and name", () => {
  const { text, spans } = layoutOf(binding);
  const document = { sentences: binding.sentences.map((sentence, index) => ({ ...sentence, spans: spans[index] })) };
  const names = [
    { ...spans[0][0], isRight: false },
    { ...spans[0][2], isRight: true },
  ];
  const scorer = new NameScorer();
  // The same name elsewhere is a hit; the wrong name is two errors; no answer is one.
  for (const antecedent of [{ ...at(1, 1), text: "Peter", kind: "name" }, { ...at(0, 1), text: "John" }, null]) {
    scorer.add({ text, pronoun: spans[2][2], names }, document, [{ pronoun: at(2, 3), antecedent }]);
  }
  expect(scorer.scores()).toMatchObject({ f1: 40, masculine: 40, feminine: 0 });
});
