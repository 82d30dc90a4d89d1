import { expect, it } from "vitest";
import { Definitions } from "./definitions.ts";
import { NOTATION } from "./request.ts";

const TYPES = new Map(Object.entries({ book: "table", price: "measure", page: "measure" }));

/** New words have a star before them, and a word that is a constant names it. */
function taught(question, form) {
  const words = question
    .split(" ")
    .map((word) => ({ text: word.replace("*", ""), isNew: word.startsWith("*"), constants: [word] }));
  return new Definitions([{ words, form: NOTATION.read(form) }], TYPES);
}

it.each([
  ["how many *tomes", "(show (count book))", "tome", "book"],
  ["the *heft of each book", "(and (show page) (of book))", "heft", "page"],
  ["the average *heft", "(show (avg page))", "heft", "page"],
  ["the *bulkiest book", "(and (highest page) (show book))", "bulkiest", '"bulkiest":value'],
  ["the most *massive book", "(and (highest page) (show book))", "most massive", '"most massive":value'],
  ["which book is *creepy", '(and (show book) (is "mystery":value))', "creepy", '"mystery":value'],
])("makes a synonym of the new word in: %s", (question, form, phrase, constant) => {
  expect(taught(question, form).entities).toContainEqual(expect.objectContaining({ phrase, constant }));
});

it("puts conditions where their word stands", () => {
  const definitions = taught("list the *bargains", "(and (show book) (< price 10))");
  const [{ constant }] = definitions.entities;
  const spelledOut = (form) => NOTATION.print(definitions.spelledOut(NOTATION.read(form)));
  expect(spelledOut(`(and (show (avg page)) (is ${constant}))`)).toBe("(and (show (avg page)) (of book) (< price 10))");
  expect(spelledOut(`(and (show author) (not (is ${constant})))`)).toBe(
    "(and (show author) (not (and (of book) (< price 10))))",
  );
});

it.each([
  ["each book *dearer than 5", "(and (show book) (> price 5))"],
  ["which book is not *affordable", "(and (show book) (> price 50))"],
  ["list each book *forthwith", "(show book)"],
])("defines nothing by: %s", (question, form) => {
  expect(taught(question, form).entities).toEqual([]);
});
