import { readEntities, spanText } from "@espalier/trees";
import { expect, it } from "vitest";
import { loadResolver } from "../node/files.ts";
import { example } from "../testing/examples.ts";
import { withChains } from "./corefud.ts";
import { layoutOf } from "./layout.ts";
import { replacePronouns } from "./replace.ts";

const resolver = await loadResolver();
const replaced = (id, minConfidence) => replacePronouns(example(id), resolver.resolve(example(id)), minConfidence);

it("makes contractions, possessives and capitals right", () => {
  expect(replaced("forms", 0).split("\n").slice(1, 4)).toEqual([
    "Mary Stone is proud of Mary Stone's work.",
    "The workers love the workers' jobs.",
    "Stone pays the workers well.",
  ]);
});

it("makes an indefinite antecedent definite", () => {
  expect(replaced("monkey", 0)).toBe("A monkey gets a banana, and eats the banana.\n");
});

it.each(["quantifier", "planet", "weather"])("leaves the %s example, where no name would do", (id) => {
  expect(replaced(id, 0)).toBe(layoutOf(example(id)).text);
});

it("leaves reflexives, and whatever is below the confidence", () => {
  expect(replaced("binding", 0)).toBe("John saw Peter.\nPeter hurt himself.\nJohn helped Peter.\n");
  expect(replaced("binding", 1)).toBe(layoutOf(example("binding")).text);
});

it("writes chains as CorefUD entities", () => {
  const document = withChains(example("couple"), resolver.resolve(example("couple")), "d1");
  const mentions = readEntities(document).map(({ entity, words }) => [
    entity,
    spanText(document.sentences[words[0].sentence], words[0].word, words.at(-1).word),
  ]);
  expect(mentions).toEqual([
    ["d1e1", "Mia and Tom"],
    ["d1e1", "They"],
  ]);
});
