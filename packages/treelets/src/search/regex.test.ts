import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, it } from "vitest";
import { indexSentences } from "../store/treebank.ts";
import { sentenceOf } from "../testing/trees.ts";
import { compileRegex } from "./regex.ts";
import { countMatches } from "./search.ts";

const compile = (source, syntax, ignoreCase = false) =>
  compileRegex({ source, syntax, ignoreCase, start: 0, end: 0 }, "");

it.each([
  ["ing", "str", "sing", false],
  ["a\\|an", "str", "an", true],
  ["a|an", "str", "a|an", true],
  ["\\(ab\\)+", "str", "abab", true],
  ["(a){2}", "str", "(a){2}", true],
  ["[]\\]+", "str", "]\\", true],
  ["[^a-c]\\.", "str", "d.", true],
  [".*\\baux\\b.*", "str", "va aux champs", true],
  ["a|an", "perl", "an", true],
  [".", "perl", "é", true],
  ["\\p{Han}+", "perl", "漢字", true],
])("%s in %s syntax on %s: %s", (source, syntax, value, expected) => {
  expect(compile(source, syntax)(value)).toBe(expected);
});

it("agrees with RE2 on the expressions that it hands to JavaScript", () => {
  const atom = fc.constantFrom("a", "É", "😀", ".", "\\.", "[a-c]", "[^aé]", "-");
  const source = fc
    .array(fc.tuple(atom, fc.constantFrom("", "", "*", "+", "?")), { maxLength: 3 })
    .map((parts) => parts.flat().join(""));
  const value = fc.string({ unit: fc.constantFrom("a", "A", "é", "É", "😀", ".", "-"), maxLength: 3 });
  const property = fc.property(source, value, fc.boolean(), (source, value, ignoreCase) => {
    const expected = RE2JS.compile(source, ignoreCase ? RE2JS.CASE_INSENSITIVE : 0).testExact(value);
    expect(compile(source, "perl", ignoreCase)(value)).toBe(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it.each(["(a+)+b", "(a|a)*b", `${"a?".repeat(40)}${"a".repeat(40)}b`, "a*a*a*a*a*a*b"])(
  "ends on %s, which backtracking would not",
  (source) => {
    expect(compile(source, "perl")(`${"a".repeat(3000)}cb`)).toBe(false);
  },
);

it("asks a large vocabulary only about the words that a match reaches", () => {
  const bank = indexSentences(
    Array.from({ length: 600 }, (_, at) => sentenceOf(`w${at}/${at % 100 === 0 ? "RARE" : "X"}/0/root`)),
  );
  expect(countMatches(bank, "pattern { X [upos=RARE, form=/w[12]00/] }").matches).toBe(2);
  expect(countMatches(bank, "pattern { X [form=/w[12]00/] }").matches).toBe(2);
});
