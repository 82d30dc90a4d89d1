import { expect, it } from "vitest";
import { keyness, log10Fisher, logDice, logLikelihood, logRatio, pmi } from "./scores.ts";

const tableOf = (a, b, c, d) => ({ observed: a, row: a + b, column: a + c, total: a + b + c + d });

// The cells, then SciPy 1.17's `chi2_contingency(correction=False, lambda_="log-likelihood")` and `fisher_exact`.
it.each([
  [3, 1, 1, 3, 2.09299257506, 0.4857142857],
  [8, 2, 1, 5, 6.51527165569, 0.03496503497],
  [1, 9, 11, 3, 12.2211697034, 0.002759456185],
  [0, 12, 7, 3, 15.3043337868, 0.0007036307346],
  [5, 0, 0, 5, 13.8629436112, 0.007936507937],
  [0, 5, 5, 0, 13.8629436112, 0.007936507937],
  [2, 2, 2, 2, 0, 1],
  [1, 0, 2999, 580000, 10.5394814504, 0.005145797598],
  [0, 25707, 3000, 554000, 271.43083029, 2.534489349e-59],
  [140, 25567, 2860, 554362, 0.462923946031, 0.4757713497],
  [60, 940, 3000, 579000, 186.92361449, 1.496506547e-42],
  [500300, 499700, 499700, 500300, 0.720000042978, 0.3969316305],
  [130, 999870, 100000, 998900000, 8.14674204043, 0.004298612677],
])("scores the table %d %d / %d %d as SciPy does", (a, b, c, d, g, p) => {
  expect(logLikelihood(tableOf(a, b, c, d))).toBeCloseTo(g, 6);
  expect(log10Fisher(tableOf(a, b, c, d))).toBeCloseTo(Math.log10(p), 5);
});

it("keeps the logarithm of a p-value that a float cannot hold", () => {
  // SciPy's `hypergeom.logpmf`, summed over the tail.
  expect(log10Fisher(tableOf(1461, 4503, 1539, 575426))).toBeCloseTo(-2096.011734, 5);
});

it("finds no evidence in a table with an empty row or column", () => {
  for (const table of [tableOf(1, 0, 0, 0), tableOf(0, 7, 0, 9), tableOf(4, 0, 9, 0), tableOf(3, 2, 0, 0)])
    expect([logLikelihood(table), log10Fisher(table)]).toEqual([0, 0]);
});

it("gives Fisher's p-value of every small table, as exact arithmetic does", () => {
  const choose = (n, k) => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  const total = 18;
  for (let row = 0; row <= total; row++) {
    for (let column = 0; column <= total; column++) {
      const ways = Array.from({ length: row + 1 }, (_, a) => choose(column, a) * choose(total - column, row - a));
      for (const [observed, own] of ways.entries()) {
        const p = ways.reduce((sum, other) => sum + (other <= own ? other : 0), 0) / choose(total, row);
        if (own > 0) expect(10 ** log10Fisher({ observed, row, column, total })).toBeCloseTo(p, 10);
      }
    }
  }
});

it("gives PMI in bits, and logDice from 14 down", () => {
  expect([pmi(tableOf(8, 8, 8, 104)), logDice(tableOf(8, 8, 8, 104))]).toEqual([2, 13]);
  expect([pmi(tableOf(0, 7, 0, 9)), logDice(tableOf(0, 7, 0, 9))]).toEqual([-Infinity, -Infinity]);
});

// The last two are SciPy's `power_divergence(lambda_=0)`, and the log ratio.
it.each([
  [162, 52, 13439, 13869, 62.857357895, 1.68],
  [124, 139, 13439, 13869, 0.448767524, -0.12],
  [0, 40, 1000, 3000, 23.014565796, -4.74],
  [9e6, 7e6, 5e6, 4e6, 3128.362420084, 0.04],
])("scores %d against %d matches, in %d and %d words", (matches, referenceMatches, words, referenceWords, g, ratio) => {
  const frequencies = { matches, referenceMatches, words, referenceWords };
  expect(keyness(frequencies)).toBeCloseTo(g, 6);
  expect(logRatio(frequencies)).toBeCloseTo(ratio, 2);
});
