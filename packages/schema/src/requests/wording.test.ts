import { afterAll, expect, it, vi } from "vitest";
import { objectionTo } from "./objections.ts";
import { NOTATION } from "./request.ts";
import { Rewording } from "./rewording.ts";

vi.useFakeTimers({ now: new Date(2024, 2, 31, 12) });
afterAll(() => vi.useRealTimers());

/** Names stand in braces, and unknown words have a star before them. */
function questionOf(marked) {
  const plain = (text) => text.replace(/[{}*]/g, "");
  const mentions = [...marked.matchAll(/\{(.*?)\}/g)].map(({ 1: name, index }) => {
    const start = plain(marked.slice(0, index)).length;
    return { start, end: start + name.length, constant: name };
  });
  return { utterance: plain(marked), mentions, unknownWords: marked.match(/(?<=\*)\w+/g) ?? [] };
}

const rewording = new Rewording(
  Object.entries({
    customer: "table",
    coat: "table",
    salary: "measure",
    price: "measure",

    smoker: "flag",
  }).map(([phrase, type]) => ({ phrase, constant: phrase, type })),
);

it.each([
  ["under $1,200.50 or over €5k", "under 1,200.50 dollars or over 5k euros"],
  ["films from the 1990s", "films between 1990 and 1999"],
  ["orders from last month", "orders in February 2024"],
  ["orders before this year", "orders before 2024"],
  ["orders in the past 1 month", "orders since 2024-02-29"],
  ["orders placed yesterday", "orders placed on 2024-03-30"],
  ["the miles per gallon (mpg) of Hornet (sw)", "the miles per gallon of Hornet (sw)"],
  ["the average price for the different towns", "the average price for each towns"],
  ["who signed up in 2020", "who signed in 2020"],
  ["names starting with B", 'names starting with "B"'],
  ["with *wireless in the name", 'with "wireless" in the name'],
  ["who *smokes", "who smoker"],
  ["the *avrage *salery of *custmers", "the average salary of customers"],
])("rewords %s", (typed, reworded) => {
  expect(rewording.of(questionOf(typed))).toBe(reworded);
});

it.each(["the cast of {Last Year}", "priced up to 5", "*boats and *prizes and *coasts", "ask Mr *Salery"])(
  "leaves %s alone",
  (typed) => expect(rewording.of(questionOf(typed))).toBe(questionOf(typed).utterance),
);

it.each([
  ["the second highest {price}", "(and (first 2) (show price) (highest price))", /no way to say "second highest"/],
  ["the average {price} by {town}", "(and (show (avg price)) (of town))", /no use of "by"/],
  ["{coats} out of stock", "(show coat)", /no use of "out of"/],
  ["how many {coats} were returned?", "(show (count coat))", /no use of "returned"/],
  ["{coats} of {size} 8 made before 1980", "(and (show coat) (= size 8) (< size 1980))", /no use of "before 1980"/],
  ["{coats} over 5", "(and (show (count coat)) (> (amount) 5))", /is a count/],
  ["the oldest {coat}", "(show coat)", /no use of "oldest"/],
  ["is there a {coat}?", "(show coat)", /no use of "is"/],
  ["list a {coat}", "(and (show (whether)) (of coat))", /has "whether"/],
  ["which {town} has {coats}?", "(and (show coat) (of town))", /no use of "which town"/],
  ["how many {coats} are listed?", "(show (count coat))", /^$/],
  ["the {miles per gallon} of {Above the Law}", '(and (show mpg) (is "above the law"))', /^$/],
])("weighs %s against %s", (typed, form, objection) => {
  expect(objectionTo(NOTATION.read(form), questionOf(typed)) ?? "").toMatch(objection);
});
