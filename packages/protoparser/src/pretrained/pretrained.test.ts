import { englishEncoder } from "@espalier/encoder";
import { expect, it } from "vitest";
import { expansionsOf } from "./abbreviations.ts";
import { encodeQuestions, link, NAME_LINK, rowFor, VALUE_LINK } from "./links.ts";
import { encodePredicates } from "./predicates.ts";
import { shortlist } from "./shortlist.ts";

const encoder = await englishEncoder();
const predicates = encodePredicates(
  encoder,
  [
    { symbol: "pets", type: "row", table: 0, names: ["pet"] },
    {
      symbol: "pets.wt",
      type: "number",
      table: 0,
      names: ["body weight"],
      range: { least: 1, most: 40, isWhole: false },
    },
    { symbol: "pets.born", type: "date", table: 0, names: ["birth date"] },
    { symbol: "pets.owner_id", type: "code", table: 0, names: ["ownr id"], refers: 4 },
    { symbol: "owners", type: "row", table: 4, names: ["owner"] },
  ],
  new Map(),
);
const linked = (text) => link(encodeQuestions(encoder, [text])[0], predicates, []);

it("links words to names and to ranges of numbers", () => {
  const question = linked("pets with a body weight over 20kg or 900kg");
  expect([...rowFor(question, question.names, 1)].slice(3, 5)).toEqual([NAME_LINK.whole, NAME_LINK.whole]);
  expect([...rowFor(question, question.values, 1)].slice(6)).toEqual([VALUE_LINK.meaning, 0, 0, 0, 0]);
  expect(shortlist(question, predicates, [3], 2)).toEqual([0, 1, 3]);
});

it("guesses what a name is short for, and leaves words alone", () => {
  expect(expansionsOf("cmpgn name", encoder, new Map())[0]).toBe("campaign name");
  expect(expansionsOf("vat rate", encoder, new Map())).toEqual([]);
});
