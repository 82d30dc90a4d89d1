import { InputError } from "@espalier/io";
import { detectNotation, equivalent, notationFrom, templateOf } from "@espalier/lf";
import fc from "fast-check";
import { expect, it } from "vitest";
import { randomQueries } from "../testing/random-queries.ts";
import { printQuery, readQuery } from "./form.ts";

const notation = notationFrom({ name: "query" });

it("reads back what it prints", () => {
  const property = fc.property(randomQueries, (text) => {
    const query = readQuery(text);
    expect(readQuery(printQuery(query))).toEqual(query);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("keeps any name and any text whole", () => {
  const name = fc.oneof(
    fc.string({ unit: "grapheme", minLength: 1 }),
    fc.constantFrom("true", "12", "a.b", "(", "`", "“a”", "a:b"),
  );
  const property = fc.property(name, name, fc.oneof(name, fc.constant('":x')), (table, column, text) => {
    const operands = [
      { kind: "reference", table, column },
      { kind: "literal", type: "text", text },
    ];
    const query = {
      kind: "query",
      show: [{ kind: "reference", table }],
      where: { kind: "call", operator: "=", operands },
    };
    expect(readQuery(printQuery(query))).toEqual(query);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it("refuses any other list with an input error", () => {
  const word = fc.constantFrom(
    ...'( ( ( ) ) ) query show where sum has via = in limit a.b a 1 "x" sql union per past day'.split(" "),
  );
  const property = fc.property(fc.array(word, { maxLength: 14 }), (words) => {
    try {
      readQuery(`(query ${words.join(" ")})`);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it.each([
  ["(query (where (= a.b 1)))", "shows nothing"],
  ["(query (show a) (limit 1) (limit 2))", '"limit" stands twice'],
  ["(query (show a) (limit -1))", "a whole number from 0 up"],
  ["(query (show (between a.b 1)))", "is given 2 parts, and takes 3"],
  ["(query (show (past 3 fortnight)))", "no unit of time"],
])("names the fault of %s", (text, message) => {
  expect(() => readQuery(text)).toThrow(message);
});

it("is a notation like the others", () => {
  const [a, b] = ['(and (= a.b "x") (> a.c 1.10))', '(and (> a.c 1.10) (= a.b "x"))'].map((condition) =>
    notation.read(`(query (show a) (where ${condition}))`),
  );
  expect(equivalent(a, b, notation)).toBe(true);
  expect(notation.print(templateOf(notation.analyse(a)).template)).toBe(
    "(query (show a) (where (and (= a.b <entity>) (> a.c <entity>))))",
  );
  expect(detectNotation([notation.print(a)]).spec.name).toBe("query");
  expect(detectNotation(["(query $0 (state $0))", "(union (state all) (city all))"]).spec.name).toBe("lambda");
});
