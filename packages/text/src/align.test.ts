import fc from "fast-check";
import { expect, it } from "vitest";
import { alignWords, BASE_RATE } from "./align.ts";

const pairsOf = (...rows) =>
  rows.map((row) => row.split(" / ").map((side) => side.split(" "))).map(([words, symbols]) => ({ words, symbols }));

/** The likeliest source of each word of the last pair; "" for none. */
function sourcesOfLast(pairs, options) {
  const { words, symbols } = pairs.at(-1);
  const posterior = alignWords(pairs, options).posteriors.at(-1);
  return words.map((_, row) => {
    const shares = [...posterior.subarray(row * (symbols.length + 1), (row + 1) * (symbols.length + 1))];
    return symbols[shares.indexOf(Math.max(...shares))] ?? "";
  });
}

const KNOWN = ["red", "blue", "green"].flatMap((colour) =>
  ["cat", "dog", "hen"].map((animal) => `the ${colour} ${animal} / ${colour.toUpperCase()} ${animal.toUpperCase()}`),
);

it("gives a symbol that occurs once only the word that nothing else explains", () => {
  expect(sourcesOfLast(pairsOf(...KNOWN, "the red fox / RED VIXEN"))).toEqual(["", "RED", "VIXEN"]);
});

it("tells two new symbols apart by the prior", () => {
  const prior = (word, symbol) => (word === symbol.toLowerCase() ? 0.5 : BASE_RATE);
  expect(sourcesOfLast(pairsOf(...KNOWN, "the pink fox / FOX PINK"), { prior })).toEqual(["", "PINK", "FOX"]);
});

it("gives each word a distribution over its sources", () => {
  const side = (letters) => fc.uniqueArray(fc.constantFrom(...letters), { maxLength: 4 });
  fc.assert(
    fc.property(fc.array(fc.record({ words: side("abcde"), symbols: side("VWXYZ") }), { maxLength: 6 }), (pairs) => {
      for (const [index, posterior] of alignWords(pairs).posteriors.entries()) {
        expect(posterior.reduce((sum, share) => sum + share, 0)).toBeCloseTo(pairs[index].words.length, 4);
      }
    }),
    { seed: 1 },
  );
});
