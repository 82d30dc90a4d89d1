import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { matchValues } from "./matching.ts";
import { typosAllowedIn, typosBetween, Vocabulary } from "./spelling.ts";
import { ValueStore } from "./value-store.ts";
import { foldedWords, hashOf, hashOfWords, wordsIn } from "./words.ts";

const textOf = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });

/** The optimal string alignment distance, by the textbook's table. */
function plainSlips(a: string, b: string): number {
  const table = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? table[i - 2][j - 2] + 1 : 99;
      const changed = table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      table[i][j] = Math.min(table[i - 1][j] + 1, table[i][j - 1] + 1, changed, swapped);
    }
  }
  return table[a.length][b.length];
}

function matchesIn(values: readonly string[], question: string) {
  const store = new ValueStore({ maxValues: 1e6, maxWorded: 1e6 });
  const field = store.addField({ table: "t", columns: ["a"], namesRow: false });
  for (const value of values) store.add(field, value);
  return matchValues(question, store).map(({ match }) => ({ ...match, text: question.slice(match.start, match.end) }));
}

describe("words", () => {
  it("are the same by the quick ways as by the plain one", () => {
    const agree = (text: string) => {
      const plain = wordsIn(text).map((word) => word.text);
      expect([foldedWords(text), hashOfWords(text)]).toEqual([plain, hashOf(plain.join(""))]);
    };
    const texts = fc.oneof(fc.string({ unit: "binary-ascii" }), fc.string({ unit: "grapheme" }));
    fc.assert(fc.property(texts, agree), { seed: 1, numRuns: 1000 });
  });

  it.each([
    ["Straße", "STRASSE"],
    ["İstanbul", "istanbul"],
    ["ΟΔΟΣ", "οδός"],
    ["Łódź", "lodz"],
    ["Cafe\u0301", "CAFÉ"],
    ["Ｔｏｋｙｏ", "tokyo"],
  ])("ignore the difference of %s from %s", (a, b) => expect(foldedWords(a)).toEqual(foldedWords(b)));
});

describe("spelling", () => {
  it("counts slips as the textbook does", () => {
    const agree = (a: string, b: string, most: number) =>
      typosBetween(a, b, most) === (plainSlips(a, b) <= most ? plainSlips(a, b) : Infinity);
    fc.assert(fc.property(textOf("abc", 0, 6), textOf("abc", 0, 6), fc.nat(2), agree), { seed: 1, numRuns: 5000 });
  });

  it("finds the near words that comparing with each does", () => {
    const word = textOf("aabя", 3, 9);
    const agree = (words: string[], typed: string) => {
      const vocabulary = new Vocabulary();
      for (const each of words) vocabulary.add(each);
      const near = words.filter((each) => each !== typed && plainSlips(typed, each) <= typosAllowedIn(typed));
      expect(vocabulary.near(typed).sort()).toEqual(near.sort());
    };
    fc.assert(fc.property(fc.uniqueArray(word, { minLength: 100 }), word, agree), { seed: 1 });
  });
});

describe("matchValues", () => {
  const plain = (text: string) => text.toLowerCase().replaceAll("é", "e");
  const words = (least: number, most: number) =>
    fc.array(textOf("aAbeé", 1, 5), { minLength: least, maxLength: most }).map((each) => each.join(" "));
  const spansOf = (text: string) => {
    const parts = text.split(" ");
    return parts.flatMap((_, first) => parts.slice(first).map((_, at) => parts.slice(first, first + at + 1).join(" ")));
  };

  it("finds the exact matches that trying every span does, with every spelling", () => {
    const agree = (values: string[], question: string) => {
      const expected = spansOf(question)
        .map((span) => [span, ...values.filter((value) => plain(value) === plain(span)).sort()])
        .filter((match) => match.length > 1);
      const exact = matchesIn(values, question).filter(({ kind }) => kind === "exact");
      expect(exact.map(({ text, values }) => [text, ...values]).sort()).toEqual(expected.sort());
    };
    const values = fc.uniqueArray(words(1, 2), { minLength: 300 });
    fc.assert(fc.property(values, words(1, 6), agree), { seed: 1, numRuns: 200 });
  });

  it("finds a value if and only if it shares a word, a near word or all its letters with the question", () => {
    const agree = (values: string[], question: string) => {
      const found = matchesIn(values, question);
      const typed = plain(question).split(" ");
      const isLike = (word: string) =>
        typed.some((each) => each === word || (each.length > 3 && word.length > 2 && plainSlips(each, word) === 1));
      const isShortSlip = (word: string) => typed.some((each) => each.length === 3 && plainSlips(each, word) === 1);
      const runTogether = spansOf(plain(question)).map((span) => span.replaceAll(" ", ""));
      for (const value of values) {
        const own = plain(value).split(" ");
        const isFound = found.some((match) => match.values.includes(value));
        if (own.some(isLike) || runTogether.includes(own.join(""))) expect(isFound, value).toBe(true);
        else if (own.filter(isShortSlip).length < 2) expect(isFound, value).toBe(false);
      }
      for (const { kind, text, values } of found) {
        if (kind === "partial") expect(spansOf(plain(values[0]))).toContain(plain(text));
      }
    };
    const values = fc.uniqueArray(words(1, 3), { minLength: 3, maxLength: 5 });
    fc.assert(fc.property(values, words(1, 4), agree), { seed: 1, numRuns: 2000 });
  });

  it("finds two common words that stand together, among thousands of values with either", () => {
    const others = Array.from({ length: 3000 }, (_, at) => [`Anna x${at}`, `x${at} Berg`]).flat();
    const [best] = matchesIn(["Anna Berg Trading", ...others], "sales to Ana Berg");
    expect(best).toMatchObject({ text: "Ana Berg", kind: "near", values: ["Anna Berg Trading"] });
  });

  it("keeps codes apart", () => {
    const whole = (question: string) =>
      matchesIn(["1.10", "1.1", "110", "A+", "A", "AB12"], question).flatMap((each) =>
        each.score > 0.7 ? each.values : [],
      );
    expect(["1.10", "110", "11.0", "AB13", "ab-12"].map(whole)).toEqual([["1.10"], ["110"], [], [], ["AB12"]]);
    expect(whole("A+").sort()).toEqual(["A", "A+"]);
  });
});

it("finds a value in every column that has it, however many they are", () => {
  const store = new ValueStore({ maxValues: 1e6, maxWorded: 1e6 });
  const tables = Array.from({ length: 300 }, (_, at) => `t${at}`);
  for (const table of tables) {
    const field = store.addField({ table, columns: ["town"], namesRow: false });
    for (const town of ["York", "New York"]) store.add(field, town);
  }
  const found = matchValues("shops in York", store).map(({ match }) => [match.table, ...match.values]);
  expect(found).toEqual(tables.map((table) => [table, "York"]));
});
