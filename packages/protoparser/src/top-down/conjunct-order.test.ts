import { expect, it } from "vitest";
import { readLessons } from "../testing/towns.ts";
import { ConjunctOrder } from "./conjunct-order.ts";
import { sampleOf } from "./convert.ts";

/** Each row gives the order of the words, and then that of the conjuncts. The last row is sorted by the others. */
function sortLast(rows, taught = new Map()) {
  const examples = rows.map(([said, written]) => ({
    utterance: [...said].map((letter) => `${letter}x0`).join(" "),
    form: `(lambda $0 e (and ${[...written].map((letter) => `(${letter} $0 ${letter}x0)`).join(" ")}))`,
  }));
  const { pairs, language } = readLessons([examples]);
  const samples = pairs.map((pair) => sampleOf(pair, language));
  const sorted = ConjunctOrder.learn(samples.slice(0, -1), taught).sort(samples.at(-1), 0);
  return sorted.children[0].children.map(({ rule }) => rule.head).join("");
}

const rowsOf = (text) => text.split(" ").map((row) => row.split(":"));

it("learns a fixed order, also of two predicates that never met", () => {
  expect(sortLast(rowsOf("ab:ab ba:ab bc:bc cb:bc ca:ca"))).toBe("ac");
});

it("learns to follow the words", () => {
  expect(sortLast(rowsOf("ab:ab ba:ba bc:bc cb:cb cab:abc"))).toBe("cab");
});

it("puts a taught predicate where its twin stands", () => {
  expect(sortLast(rowsOf("abc:abc cba:abc cd:cd dc:cd dna:dna"), new Map([["n", "b"]]))).toBe("and");
});
