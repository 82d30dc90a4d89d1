import fc from "fast-check";
import { expect, it } from "vitest";
import { bestTree } from "./spanning-tree.ts";
import { isTree } from "./testing/trees.ts";

function* allHeads(size: number, chosen: number[] = []): Generator<number[]> {
  if (chosen.length === size) yield chosen;
  else for (let head = 0; head <= size; head++) yield* allHeads(size, [...chosen, head]);
}

const scoreTables = (min: number, max: number) =>
  fc.integer({ min, max }).chain((size) => {
    const length = { minLength: size, maxLength: size };
    return fc.array(fc.array(fc.integer({ min: -9, max: 9 }), length), length);
  });

it("finds a single-rooted tree as good as the best that enumeration finds", () => {
  const trees = [0, 1, 2, 3, 4, 5].map((size) => [...allHeads(size)].filter(isTree));
  fc.assert(
    fc.property(scoreTables(1, 5), (scores) => {
      const total = (heads: number[]) => heads.reduce((sum, head, at) => sum + scores[at][head ? head - 1 : at], 0);
      const heads = bestTree(scores.length, (dependent, head) => scores[dependent][head]);
      expect(isTree(heads)).toBe(true);
      expect(total(heads)).toBe(Math.max(...trees[scores.length].map(total)));
    }),
    { seed: 1, numRuns: 400 },
  );
});

it("gives one root when every word of a long sentence wants to be it", () => {
  expect(isTree(bestTree(200, (dependent, head) => (dependent === head ? 5 : -Math.abs(dependent - head))))).toBe(true);
});
