import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fold, isFunctionWord, isNegation, readNumber, readTime, stem, tokenise } from "./index.ts";

const texts = (text) => tokenise(text).map((token) => token.text);
const folded = (text) => texts(text).map(fold);

describe("tokenise", () => {
  it.each([
    ["flights to boston,denver", "flights to boston , denver"],
    ["Jupiter’s moons don't", "Jupiter ’s moons do n't"],
    ["1,200.50 at 5:30pm, 3,4", "1,200.50 at 5:30pm , 3 , 4"],
    ["5 o'clock a.m. in the U.S.", "5 o'clock a.m. in the U.S."],
    ["'c++' or C#, not 2+2", "' c++ ' or C# , not 2 + 2"],
    ["from -5 to 3-4, <=.5 or .5", "from -5 to 3 - 4 , <= . 5 or .5"],
  ])("splits %s", (text, expected) => expect(texts(text).join(" ")).toBe(expected));

  it("loses nothing but space, and its offsets point at its tokens", () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(..."an't’s 10,.:-+#é😀\n") }), (text) => {
        const tokens = tokenise(text);
        expect(tokens.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text.replace(/\s/g, ""));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe("words", () => {
  it.each([
    ["Cities", "city"],
    ["orbited", "orbiting"],
    ["flew", "flying"],
    ["CAFÉ", "cafe"],
    ["n’t", "not"],
  ])("gives %s and %s one stem", (a, b) => expect(stem(a)).toBe(stem(b)));

  it("knows function words and negations", () => {
    expect(["Could", "showing", "moon", "not"].map(isFunctionWord)).toEqual([true, true, false, false]);
    expect(["n't", "Without", "note"].map(isNegation)).toEqual([true, true, false]);
  });
});

describe("readNumber", () => {
  it.each([
    ["1,000,000", "1000000"],
    ["1.1 million", "1100000"],
    ["50k", "50000"],
    ["02139", "02139"],
    ["12345678901234567890", "12345678901234567890"],
    ["minus forty", "-40"],
    ["a hundred and five", "105"],
    ["two hundred thousand three hundred twenty one", "200321"],
    ["one hundred and two hundred", "100"],
    ["one thousand and two thousand", "1000"],
    ["nineteen ninety one", "1991"],
    ["two point five million", "2500000"],
    ["half a million", "500000"],
    ["two and a half thousand", "2500"],
    ["2 and a half", "2.5"],
    ["minus one and a half", "-1.5"],
    ["a million and a half", "1500000"],
    ["a dozen and a half", "18"],
  ])("reads %s", (text, digits) => expect(readNumber(folded(text), 0)).toMatchObject({ digits, ordinal: false }));

  it.each([
    ["twenty third", "23"],
    ["2nd", "2"],
  ])("reads the ordinal %s", (text, digits) =>
    expect(readNumber(folded(text), 0)).toMatchObject({ digits, ordinal: true }),
  );
});

describe("readTime", () => {
  it.each([
    ["5:30 p.m.", 17, 30, true],
    ["12am", 0, 0, true],
    ["noon", 12, 0, true],
    ["five thirty pm", 17, 30, true],
    ["8 o'clock in the evening", 20, 0, true],
    ["8 and 10pm", 20, 0, false],
    ["530 in the morning", 5, 30, false],
    ["05:15", 5, 15, true],
    ["1745", 17, 45, false],
  ])("reads %s", (text, hour, minute, certain) =>
    expect(readTime(folded(text), 0)).toMatchObject({ hour, minute, certain }),
  );

  it("refuses what no clock shows", () => expect(readTime(["281"], 0)).toBeUndefined());
});
