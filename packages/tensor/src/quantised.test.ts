import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, it } from "vitest";
import { gaussian, pickRows, Random, restoreWeights, rowOf, SimdBackend, storeWeights } from "./index.ts";
import { quantisedOf } from "./quantised.ts";

/** The same quantised table, as floats and lazily. */
function bothWays(rows, cols) {
  const tensors = storeWeights({ table: gaussian(rows, cols, 1, new Random(rows)) }, { quantise: true });
  return [restoreWeights(tensors).table, restoreWeights(tensors, { lazy: true }).table];
}

const side = fc.oneof(fc.integer({ min: 2, max: 20 }), fc.constant(301));

it.each(["int16", "float32"] as const)(
  "computes the same from a frozen table's bytes as from its floats (%s)",
  (precision) => {
    const property = fc.property(side, side, fc.boolean(), (rows, cols, productFirst) => {
      const [floats, lazy] = bothWays(rows, cols);
      const [expected, actual] = [floats, lazy].map((table) => {
        const random = new Random(1);
        const network = new SimdBackend(precision).load(
          { table, x: gaussian(3, cols, 1, random) },
          { frozen: ["table"] },
        );
        const product = () => network.backward((g, p) => g.sum(g.tanh(g.linear(p.x, p.table))), random);
        const gathered = () => network.infer((g, p) => g.read(g.gather(p.table, [rows - 1, 0])));
        const results = productFirst ? [product(), network.weights(), gathered()] : [gathered(), product()];
        network.update({ rate: 0.1 });
        return [...results, product(), network.weights()];
      });
      expect(isDeepStrictEqual(actual, expected)).toBe(true);
      expect(quantisedOf(lazy)).toBeDefined();
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  },
);

it("picks rows without making the whole table's floats", () => {
  const [floats, lazy] = bothWays(9, 5);
  for (const table of [floats, lazy]) {
    expect([...pickRows(table, [8, 0, 8]).data]).toEqual([8, 0, 8].flatMap((row) => [...rowOf(floats, row)]));
    expect(() => pickRows(table, [9])).toThrow(RangeError);
  }
  expect(quantisedOf(lazy)).toBeDefined();
});

it("is a plain matrix to whoever copies or changes it", () => {
  const [floats, lazy] = bothWays(9, 5);
  expect(structuredClone(lazy)).toEqual(floats);
  lazy.data.fill(7);
  expect([...pickRows(lazy, [2]).data]).toEqual([7, 7, 7, 7, 7]);
});
