import { sameTree } from "@espalier/lf";
import { expect, it } from "vitest";
import { readLessons } from "../testing/towns.ts";
import { sampleOf, treeOf } from "./convert.ts";
import { sitesOf } from "./expression.ts";
import { operatorsIn } from "./operators.ts";
import { VariableNames } from "./variable-names.ts";

it("takes what an operator applies for the predicate, and writes the same forms back", () => {
  const forms = ["(call count (call all))", "(call union (today) (set eco))", "(set boost)"];
  const { pairs, language } = readLessons([forms.map((form) => ({ utterance: "some words", form }))]);
  const operators = operatorsIn(pairs, language.notation);
  const roots = pairs.map((pair) => sampleOf(pair, language, operators).root);
  expect(operators).toEqual(["call"]);
  expect(
    roots.map((root) =>
      sitesOf(root)
        .map(({ node }) => node.rule.head)
        .join(" "),
    ),
  ).toEqual(["count all", "union today set eco", "set boost"]);
  for (const [at, root] of roots.entries())
    expect(
      sameTree(
        treeOf(root, new VariableNames(), () => ""),
        pairs[at].term,
      ),
    ).toBe(true);
});
