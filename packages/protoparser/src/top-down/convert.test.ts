import { expect, it } from "vitest";
import { readLessons } from "../testing/towns.ts";
import { sampleOf, treeOf } from "./convert.ts";
import { sitesOf } from "./expression.ts";
import { VariableNames } from "./variable-names.ts";

const samplesOf = (...rows) => {
  const { pairs, language } = readLessons([rows.map(([utterance, form]) => ({ utterance, form }))]);
  return { pairs, language, samples: pairs.map((pair) => sampleOf(pair, language)) };
};

it.each([
  ["rivers in states near ohio", "(lambda $0 e (and (river $0) (exists $1 (and (near $1 ohio:s) (in $0 $1)))))"],
  ["lakes in ohio", "(lambda $0:e (and:<t*,t> (lake:<l,t> $0) (in:<l,<s,t>> $0 ohio:s)))"],
  ["jobs not at Dell", "answer(J,(job(J),\\+ company(J,dell)))"],
  ["cities in ohio", "answer(city(in(state('ohio'))))"],
  ["rain in New York today", "[IN:WEATHER rain in [SL:PLACE New York ] [SL:DATE today ] ]"],
])("writes back the form of %s from its rules", (utterance, form) => {
  const { pairs, language, samples } = samplesOf([utterance, form]);
  const { notation, names } = language;
  const constantOf = ({ rule, pointer, cues }) =>
    rule.kind === "span" ? names.spell(rule.head, cues) : pointer.names[0].constant;
  const tree = treeOf(samples[0].root, VariableNames.learn([pairs[0].term]), constantOf);
  expect(notation.print(tree)).toBe(notation.print(notation.read(form)));
});

it("gives a predicate the same rule at any depth", () => {
  const { samples } = samplesOf(
    ["towns", "(lambda $0 e (town $0))"],
    ["near towns", "(lambda $0 e (exists $1 (and (town $1) (near $0 $1))))"],
  );
  const [shallow, deep] = samples.map(
    ({ root }) => sitesOf(root).find(({ node }) => node.rule.head === "town").node.rule,
  );
  expect(deep).toEqual(shallow);
});

it("names a variable deeper than any example's without hiding another", () => {
  const { pairs } = samplesOf(["towns", "(lambda $0 e (town $0))"]);
  const names = VariableNames.learn([pairs[0].term]);
  expect(names.choose({ head: "exists", above: "lambda", scope: ["$1", "$0"], declared: 2 })).toBe("$2");
});
