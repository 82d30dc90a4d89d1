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
  ["\\w+ment", "perl", "légèrement", true],
  ["(\\w|-)+", "perl", "हिन्दी-می\u200Cرود", true],
  ["\\W", "perl", "é", false],
  ["[^\\W\\d]+", "perl", "été", true],
  ["[^\\W\\d]", "perl", "٣", false],
  ["\\d\\s\\d", "perl", "٣\u00A0४", true],
  ["[[:upper:]][[:lower:]]+", "perl", "Été", true],
  ["[[:^alpha:]]", "perl", "é", false],
  ["(?i)ÉTÉ", "perl", "été", true],
  ["\\\\w", "perl", "\\w", true],
  [".*\\bt\\b.*", "str", "été", false],
  [".*\\b\\Qé.\\E{2}", "perl", "l'é..", true],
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

it("reads classes and boundaries as JavaScript does with Unicode's properties spelt out", () => {
  const word = "[\\p{L}\\p{Nd}]";
  const boundary = `(?:(?<=${word})(?!${word})|(?<!${word})(?=${word}))`;
  const atoms = {
    "\\w": word,
    "\\W": `(?:(?!${word}).)`,
    "[\\d-]": "[\\p{Nd}\\-]",
    é: "é",
    ".": ".",
    "(a|😀)": "(a|😀)",
  };
  const piece = fc.oneof(
    fc
      .tuple(fc.constantFrom(...Object.entries(atoms)), fc.constantFrom("", "*", "?", "{2}"))
      .map(([pair, mark]) => pair.map((atom) => atom + mark)),
    fc.constantFrom(["\\b", boundary], ["\\B", `(?!${boundary})`]),
  );
  const values = fc.sample(fc.string({ unit: fc.constantFrom("a", "É", "é", "٣", "😀", " ", "-"), maxLength: 3 }), {
    seed: 1,
    numRuns: 60,
  });
  const property = fc.property(fc.array(piece, { maxLength: 3 }), fc.boolean(), (pieces, ignoreCase) => {
    const [ours, spelt] = [0, 1].map((side) => pieces.map((pair) => pair[side]).join(""));
    const expected = new RegExp(`^${spelt}$`, ignoreCase ? "iu" : "u");
    expect(values.filter(compile(ours, "perl", ignoreCase))).toEqual(values.filter((value) => expected.test(value)));
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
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
