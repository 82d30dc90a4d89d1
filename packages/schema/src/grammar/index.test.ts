import { InputError } from "@espalier/io";
import { expect, it } from "vitest";
import { Glossary } from "../predicates/glossary.ts";
import { sampleValues } from "../predicates/samples.ts";
import { ValueNames } from "../predicates/value-names.ts";
import { worldOf } from "../predicates/world.ts";
import { describedDatabase, LIBRARY, seeded } from "../testing/databases.ts";
import { generateExamples } from "./index.ts";
import { fill } from "./phrase.ts";

async function materialFor(sql) {
  const described = await describedDatabase(sql);
  const world = worldOf(described.database.catalog);
  const samples = await sampleValues(world, described.database);
  return { ...described, world, samples, glossary: new Glossary(world, samples) };
}

const library = await materialFor(LIBRARY);
const values = new ValueNames(library.world, library.samples, (phrase) => !!library.glossary.constantOf(phrase));

it("fills a template with each of its choices, and keeps the clauses of those it says", () => {
  const random = seeded(1);
  const phrases = Array.from({ length: 99 }, () =>
    fill(random, ["(a|b[c])", ""], [() => ({ text: "!", clauses: ["x"] })]),
  );
  expect(new Set(phrases.map(({ text, clauses }) => text + clauses))).toEqual(new Set(["a!x", "b!x", "bc!x"]));
});

it("makes requests that run, or else that are refused as unclear", { timeout: 60_000 }, async () => {
  const examples = [...generateExamples(library, seeded(1), 600)];
  const refusals = [];
  for (const { form } of examples) await library.ask(form).catch((error) => refusals.push(error));
  expect(new Set(examples.map(({ utterance }) => utterance)).size).toBe(600);
  const isUnclear = (error) =>
    error instanceof InputError && /may mean|cannot ask|says nothing|names no/.test(error.problem);
  expect(refusals.filter((error) => !isUnclear(error))).toEqual([]);
  expect(refusals.length).toBeLessThan(0.05 * examples.length);
});

it("gives the same examples for the same seed", () => {
  expect([...generateExamples(library, seeded(7), 50)]).toEqual([...generateExamples(library, seeded(7), 50)]);
});

it("has something to ask of one empty column", async () => {
  expect([...generateExamples(await materialFor("CREATE TABLE notes (body)"), seeded(1), 50)]).toHaveLength(50);
});

it.each([
  ["branches", "branch"],
  ["surname", "last_name"],
  ["lname", "lname"],
  ["year of birth", "birth_year"],
  ["born", "born"],
  ["borrowed", "borrowed"],
  ["mysteries", '"mystery":value'],
  ["Okafor", '"mira okafor":value'],
  ["staff", "staff"],
  ["Swedish", '"sweden":value'],
  ["women", '"f":value'],
  ["number", undefined],
])("the glossary gives %s the constant %s", (phrase, constant) => {
  const entity = [...library.glossary.entities, ...values.entities].find(
    (each) => each.phrase.toLowerCase() === phrase.toLowerCase(),
  );
  expect(entity?.constant).toBe(constant);
});
