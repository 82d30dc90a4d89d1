import fc from "fast-check";
import { expect, it } from "vitest";
import { bankOf, randomForest, randomSentence, randomTree } from "../testing/random.ts";
import { indexInMemory } from "./treebank.ts";

it.each([
  ["dependency", randomSentence()],
  ["constituent", randomTree()],
  ["plain", randomTree()],
  ["forest", randomForest()],
])("gives back every %s tree as it was added", (kind, tree) => {
  const property = fc.property(bankOf(tree), (trees) => {
    const bank = indexInMemory(kind, trees, { segmentRows: 16 });
    expect(trees.map((_, at) => bank.tree(at))).toEqual(trees);
  });
  fc.assert(property, { seed: 1 });
});
