import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openSource } from "@espalier/schema/node";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { afterAll, beforeEach, expect, it } from "vitest";
import { loadModels } from "../node/models.ts";
import { Conversation } from "./conversation.ts";
import { NOTATION } from "./grounding.ts";
import { Interpreter } from "./interpreter.ts";
import { lessonFor } from "./lessons/teaching.ts";
import { unitClashIn } from "./units.ts";

const fixture = (name) => readFileSync(join(import.meta.dirname, "../../../sql/fixtures", name), "utf8");
const folder = mkdtempSync(join(tmpdir(), "espalier-dialogue-"));
const path = join(folder, "shop.sqlite");
new Sqlite(path).exec(fixture("messy-sqlite.sql")).close();
const source = await openSource(path);
const models = await loadModels();
const interpreter = new Interpreter(source, models);
afterAll(async () => {
  await source.close();
  rmSync(folder, { recursive: true });
});
beforeEach(() => {
  interpreter.lessons = [];
});

async function lastReply(...questions) {
  const conversation = new Conversation(interpreter);
  let reply;
  for (const question of questions) reply = await conversation.ask(question);
  return reply;
}

const MESSY = fixture("messy.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

it.each(MESSY)("answers $turns about the messy shop", async ({ turns, answer }) => {
  // A further column, such as the figure of a ranking, is fine.
  const rows = (await lastReply(...turns)).answer?.map((row) => row.slice(0, answer?.[0].length));
  expect(rows?.toSorted()).toEqual(answer?.toSorted());
});

it("swaps a value in a follow-up, even after a word of thanks", async () => {
  expect((await lastReply("How many customers are from Sweden?", "Thanks.", "and from France?")).answer).toEqual([[1]]);
});

it("takes no follow-up to be about the question before one that failed", async () => {
  const conversation = new Conversation(interpreter);
  await conversation.ask("How many customers are from Sweden?");
  expect((await conversation.ask("word ".repeat(150))).reason).toMatch(/longer than/);
  expect(conversation.last).toBeUndefined();
});

it("never takes a country that no row has for one that is there", async () => {
  expect([null, 0]).toContain((await lastReply("How many customers are from Norway?")).answer?.[0][0] ?? null);
});

it("learns a question from its SQL, and carries SQL that no tree can say over to another value", async () => {
  const sql = "SELECT upper(name) FROM products WHERE name = 'Lamp'";
  interpreter.lessons = [await lessonFor("shout about the Lamp", sql, interpreter)];
  expect((await lastReply("Shout about the lamp!")).answer).toEqual([["LAMP"]]);
  expect((await lastReply("shout about the sofa")).answer).toEqual([["SOFA"]]);
});

it.each([
  ["first 2 customers", "SELECT first_name FROM customers ORDER BY created_at LIMIT 2", "first 3 products"],
  ["list 2024 orders", "SELECT id FROM orders WHERE strftime('%Y', placed_at) = '2024'", "list 2023 customers"],
  ["show the Harbour growth", `SELECT "Growth %" FROM stores WHERE name = 'Harbour'`, "show the Station orders"],
])("does not take the lesson %s for a question that differs in more than a value", async (taught, sql, asked) => {
  interpreter.lessons = [await lessonFor(taught, sql, interpreter)];
  const table = asked.split(" ").at(-1);
  expect((await lastReply(asked)).form ?? `(show ${table}`).toContain(`(show ${table}`);
});

it("never answers a lesson's negation with the lesson's own rows", async () => {
  interpreter.lessons = [
    await lessonFor("products that need reordering", "SELECT name FROM products WHERE stock < 5", interpreter),
  ];
  expect((await lastReply("which products need reordering?")).answer.flat()).toEqual(["Lamp", "Sofa"]);
  for (const question of ["products that do not need reordering", "products that don't need reordering"]) {
    expect((await lastReply(question)).answer?.flat()).not.toEqual(["Lamp", "Sofa"]);
  }
});

it.each([
  ["placed_at >= '2024-04-01' AND placed_at < '2024-05-01'", "orders placed last month", "(calendar -1 month)"],
  ["date(placed_at) BETWEEN '2024-01-01' AND '2024-12-31'", "orders placed this year", "(calendar 0 year)"],
  ["strftime('%Y-%m', placed_at) = '2024-05'", "orders placed this month", "(calendar 0 month)"],
  ["placed_at >= '2024-04-01' AND placed_at < '2024-05-01'", "orders of the launch", '"2024-04'],
])("teaches %s for %j as %s", async (where, question, period) => {
  const inMay = new Interpreter(source, models, { today: "2024-05-20" });
  expect((await lessonFor(question, `SELECT id FROM orders WHERE ${where}`, inMay)).form).toContain(period);
});

it.each([
  ["(> trips.distance_km 1000)", "longer than 1000 miles", true],
  ["(> (sum trips.weightKg) 5)", "over 5 pounds in all", true],
  ["(> trips.distance_km 1000)", "longer than 1000 kilometers", false],
  ["(> trips.seconds 1800)", "longer than 30 minutes", false],
  ["(> trips.temp_min 5)", "above 5 celsius", false],
  ["(> trips.litres_per_hour 5)", "over 5 litres", false],
])("finds whether %s has other units than %j", async (form, text, clashes) => {
  expect(unitClashIn(NOTATION.read(form), await interpreter.read(text)) !== undefined).toBe(clashes);
});

it("keeps a lesson on a follow-up to the question that it followed", async () => {
  const conversation = new Conversation(interpreter);
  await conversation.ask("Which product has the highest price?");
  await conversation.ask("How many of it are left?");
  const { lesson } = await conversation.correct("SELECT stock FROM products WHERE name = 'Sofa'");
  interpreter.lessons = [lesson];
  expect((await lastReply("Which product has the highest price?", "How many of it are left?")).answer).toEqual([[3]]);
  expect((await lastReply("What is the price of the Kettle?", "How many of it are left?")).form ?? "").not.toContain(
    "Sofa",
  );
});

it("resumes from printed turns just where it was", async () => {
  interpreter.lessons = [{ utterance: "the lot", form: "(query (show stores.* (count orders)))" }];
  const [first, second] = [new Conversation(interpreter), new Conversation(interpreter)];
  await second.resume([await first.ask("the lot"), await first.ask("Thanks.")]);
  expect(second.last.form).toMatchObject(first.last.form);
});

it("refuses a lesson that cannot run, or that reads a secret", async () => {
  await expect(lessonFor("colours", "(query (show products.colour))", interpreter)).rejects.toThrow("no column");
  await expect(lessonFor("logins", "SELECT password_hash FROM customers", interpreter)).rejects.toThrow("hidden");
});

it("replies to any text", async () => {
  const word = fc.oneof(
    fc.constantFrom(...'top 5 by of not it customers orders 2024 march " ( 1e999 -0 Sofa'.split(" ")),
    fc.string({ unit: "binary" }),
  );
  const conversation = new Conversation(interpreter, 0);
  const property = fc.asyncProperty(fc.array(word, { maxLength: 8 }), async (words) => {
    const { answer, reason } = await conversation.ask(words.join(" "));
    expect(answer ?? reason).toBeTruthy();
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
