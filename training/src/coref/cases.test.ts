// The models that ship, on raw text.
import { replacePronouns } from "@espalier/coref";
import { loadResolver } from "@espalier/coref/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { expect, it } from "vitest";

const [parser, resolver] = await Promise.all([loadSyntaxParser(), loadResolver()]);
const documentOf = (text) => ({ text, sentences: parser.parse(text) });
const namesIn = (text) =>
  resolver.resolve(documentOf(text)).map(({ name, antecedent }) => (name ?? antecedent)?.text ?? null);

it.each([
  ["A monkey gets a banana, and eats it.", ["a banana"]],
  ["Mia and Tom cooked. They ate.", ["Mia and Tom"]],
  ["Who broke the vase? Was it the dog?", [null]],
  ['Ola Berg, a pilot, said: "We are late." "I am sorry," he added.', ["Ola Berg"]],
  ["Nadia Rahman, a Muslim, was fired. She sued the firm.", ["Nadia Rahman"]],
  [
    "The Bank of England cut rates. The World Bank opposes the plan. The Bank published its report.",
    [expect.stringMatching(/^The (World )?Bank$/)],
  ],
  ["Alice: I think his house is nice.", [null]],
  ["Kenya is active in several sports, among them cricket, rugby and boxing.", ["several sports"]],
  ['Jan-Erik Moen won. "It was a great start," he said.', [null, "Jan-Erik Moen"]],
  ["Countess Ida of Varn is a painter. Her parents were farmers.", ["Countess Ida of Varn"]],
  ["Mrs. Long came. She left.", ["Mrs. Long"]],
  ["Piet likes Greta. Greta admires him.", ["Piet"]],
  [
    "Biden met Scholz on Friday. He thanked him.",
    expect.toBeOneOf([
      ["Biden", "Scholz"],
      ["Scholz", "Biden"],
    ]),
  ],
  [
    "The new alloy lets engineers cut the weight of their bridges to make them cheaper.",
    ["engineers", "their bridges"],
  ],
  ["Consider inflation. All of the recent data shows that it is rising.", ["inflation"]],
  [
    "Captain Ole Dahl and botanist Sir Peter Lund were crossing Peru when they saw the bird.",
    ["Captain Ole Dahl and botanist Sir Peter Lund"],
  ],
])("resolves: %s", (text, names) => {
  expect(namesIn(text)).toEqual(names);
});

it("puts in the whole name, never a description or a part of it", () => {
  const document = documentOf("Nadia Rahman, a Muslim, was fired. Rahman was angry. She sued the firm.");
  expect(replacePronouns(document, resolver.resolve(document), 0)).toMatch(/angry. Nadia Rahman sued the firm.$/);
});

it("never puts in a bare role", () => {
  const document = documentOf(
    "Under Sunniva Aas, director from 1979 to 1996, attention shifted, and she began a survey.",
  );
  expect(replacePronouns(document, resolver.resolve(document), 0)).toMatch(/and (she|Sunniva Aas) began/);
});

it("links short names and descriptions to whole names, and tells their types", () => {
  const text = "Anna Berg founded Acme Corp in Oslo. Berg says that the company will never leave Oslo.";
  const { entities } = resolver.chains(documentOf(text));
  expect(entities.map(({ name, type, mentions }) => [name, type, mentions.map(({ text }) => text)])).toEqual([
    ["Anna Berg", "person", ["Anna Berg", "Berg"]],
    ["Acme Corp", "organisation", ["Acme Corp", "the company"]],
    ["Oslo", "place", ["Oslo", "Oslo"]],
  ]);
});

it("knows who is speaking in a transcript", () => {
  const { entities } = resolver.chains(documentOf("Alice: I lost my keys.\nBob: Did you look in the car?"));
  expect(entities.find(({ name }) => name === "Alice").mentions.map(({ text }) => text)).toEqual([
    "Alice",
    "I",
    "my",
    "you",
  ]);
});
