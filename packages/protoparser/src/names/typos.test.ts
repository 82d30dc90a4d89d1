import fc from "fast-check";
import { expect, it } from "vitest";
import { mended } from "./typos.ts";

const among = (...known) => ({ isKnown: (word) => known.includes(word), isWord: (word) => word === "marks" });

it.each([
  ["jupitor", "jupiter"],
  ["jupietr", "jupiter"],
  ["jupter", "jupiter"],
  ["planetz", "planets"],
  ["marks", "marks"],
  ["tiran", "tiran"],
  ["cars", "cars"],
])("reads %s as %s", (word, meant) => {
  expect(mended(word, among("jupiter", "planet", "planets", "mars", "titan", "tirana"))).toBe(meant);
});

/** Edits, where a swap of neighbours is one. */
function distance(a, b) {
  if (a === "" || b === "") return a.length + b.length;
  const swap = a.length > 1 && a[0] === b[1] && a[1] === b[0] ? 1 + distance(a.slice(2), b.slice(2)) : Infinity;
  const first = Number(a[0] !== b[0]) + distance(a.slice(1), b.slice(1));
  return Math.min(first, swap, 1 + distance(a.slice(1), b), 1 + distance(a, b.slice(1)));
}

it("mends just the words that are one edit away, after their first letter", () => {
  const rest = fc.stringMatching(/^[ab]{3,5}$/);
  fc.assert(
    fc.property(rest, rest, (typed, known) => {
      expect(mended(`k${typed}`, among(`k${known}`))).toBe(`k${distance(typed, known) === 1 ? known : typed}`);
    }),
    { seed: 1 },
  );
});
