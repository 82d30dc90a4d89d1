import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { formatPenn, parsePenn } from "./penn.ts";

const leavesOf = ({ label, children }) => (children.length === 0 ? [label] : children.flatMap(leavesOf));

it("reads escaped brackets as words", () => {
  const trees = parsePenn(readFileSync(new URL("../fixtures/escaped-brackets.ptb", import.meta.url), "utf8"));
  expect(trees.map(leavesOf)).toEqual([
    ["We", "won", ":)"],
    ["tea", "-LRB-", "hot", "-RRB-"],
  ]);
});

it("reads trees over many lines, with a header and an unlabelled outer pair", () => {
  const trees = parsePenn("*x* A header\r\n( (S\r\n  (NP (NN tea)) (SYM \\) ) )\r\n(X y) (Z w)");
  expect(trees.map((tree) => [tree.line, formatPenn(tree)])).toEqual([
    [2, "(S (NP (NN tea)) (SYM \\ ))"],
    [4, "(X y)"],
    [4, "(Z w)"],
  ]);
});

it("takes a no-break space for a space, except inside a word", () => {
  const [tree] = parsePenn("(S\u00a0(NN tea\u00a0)\n\u00a0\u00a0(CD\u00a01\u00a01/2))");
  expect(formatPenn(tree)).toBe("(S (NN tea) (CD 1\u00a01/2))");
});

it("reads back what it writes", () => {
  const word = fc.constantFrom("a", ":)", "(", "1\\/2", "\\", "漢").map((label) => ({ label, children: [] }));
  const { phrase } = fc.letrec((tie) => ({
    phrase: fc.record({
      label: fc.constantFrom("S", "NP-SBJ"),
      children: fc.array(fc.oneof({ maxDepth: 3 }, word, tie("phrase")), { minLength: 1, maxLength: 3 }),
    }),
  }));
  fc.assert(
    fc.property(phrase, (tree) => {
      expect(parsePenn(formatPenn(tree))).toEqual([{ ...tree, line: 1 }]);
    }),
    { seed: 1 },
  );
});

it("either refuses any text with a line, or reads what it can write again", () => {
  const junk = fc.string({ unit: fc.constantFrom("(S ", "(N a)", ..."())a \\#\n\u00a0"), maxLength: 10 });
  const property = fc.property(junk, (text) => {
    let written;
    try {
      written = parsePenn(text).map(formatPenn);
    } catch (error) {
      expect(error).toMatchObject({ name: "InputError", details: { line: expect.any(Number) } });
      return;
    }
    expect(parsePenn(written.join("\n")).map(formatPenn)).toEqual(written);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it("reads a tree that is 20,000 nodes deep", () => {
  const text = `${"(X ".repeat(20_000)}w${")".repeat(20_000)}`;
  expect(formatPenn(parsePenn(text)[0])).toBe(text);
});

it.each([
  ["(A b)\n(S (NP a)\n(T b)", /line 2: this tree has 1 unclosed/],
  ["(S a))", /line 1:6: this "\)" closes nothing/],
  ["(S a)\nstray", /line 2:1: this text is outside/],
  ["(S (NP))", /hold no word/],
  ["(".repeat(70_000), /more than 60000 nodes/],
])("refuses bad brackets (%#)", (text, message) => {
  expect(() => parsePenn(text)).toThrow(message);
});
