import { gammaln } from "simple-statistics";

/** A 2×2 contingency table, given by its top left cell, its first row's and column's sums, and its total. */
export interface Contingency {
  /** The cases that are in both the first row and the first column. */
  readonly observed: number;
  readonly row: number;
  readonly column: number;
  readonly total: number;
}

/** One cell's share of G². */
const deviance = (observed: number, expected: number) =>
  observed === 0 ? 0 : 2 * observed * Math.log(observed / expected);

export const expectedOf = ({ row, column, total }: Contingency) => (row * column) / total;

/** Dunning's log-likelihood ratio, G². It has no sign: counts below and above the expected one both score high. */
export function logLikelihood({ observed, row, column, total }: Contingency): number {
  const [otherRow, otherColumn] = [total - row, total - column];
  const sum =
    deviance(observed, (row * column) / total) +
    deviance(row - observed, (row * otherColumn) / total) +
    deviance(column - observed, (otherRow * column) / total) +
    deviance(otherRow - column + observed, (otherRow * otherColumn) / total);
  // Rounding can leave the sum just below zero.
  return Math.max(sum, 0);
}

/** Pointwise mutual information, in bits. */
export const pmi = (table: Contingency) =>
  table.observed === 0 ? -Infinity : Math.log2(table.observed / expectedOf(table));

/** Rychlý's logDice: 14 if the two always go together, whatever the size of the corpus. */
export const logDice = ({ observed, row, column }: Omit<Contingency, "total">) =>
  14 + Math.log2((2 * observed) / (row + column));

const logChoose = (n: number, k: number) => gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);

/**
 * The logarithm to base 10 of the two-sided p-value of Fisher's exact test: the chance of a table with these margins that
 * is no likelier than this one. The p-value itself is too small for a float in any strong collocation.
 */
export function log10Fisher({ observed, row, column, total }: Contingency): number {
  const logWays = (count: number) => logChoose(column, count) + logChoose(total - column, row - count);
  const mode = Math.floor(((row + 1) * (column + 1)) / (total + 2));
  const own = logWays(observed);
  // Equally likely tables must count, though their logarithms differ by rounding.
  const ceiling = own + 1e-9 + 8 * Number.EPSILON * gammaln(total + 1);
  if (logWays(mode) <= ceiling) return 0;

  /** Sums the probabilities, relative to this table's, of the tables from the mode to `end` that are no likelier. */
  const tail = (end: number) => {
    if (logWays(end) > ceiling) return 0;
    let [inside, start] = [mode, end];
    while (Math.abs(start - inside) > 1) {
      const middle = Math.floor((start + inside) / 2);
      if (logWays(middle) > ceiling) inside = middle;
      else start = middle;
    }
    let sum = 0;
    for (let count = start, term = 1; term > sum * Number.EPSILON; count += Math.sign(end - mode)) {
      term = Math.exp(logWays(count) - own);
      sum += term;
      if (count === end) break;
    }
    return sum;
  };
  const tails = tail(Math.max(row + column - total, 0)) + tail(Math.min(row, column));
  return Math.min(own - logChoose(total, row) + Math.log(tails), 0) / Math.LN10;
}

/** How often something occurs in two corpora, and their sizes. */
export interface Frequencies {
  readonly matches: number;
  readonly referenceMatches: number;
  readonly words: number;
  readonly referenceWords: number;
}

/**
 * Rayson and Garside's G² for two frequencies. It leaves out the cells for all the other words, so it holds for treelets
 * too, of which a corpus may have more than it has words.
 */
export function keyness({ matches, referenceMatches, words, referenceWords }: Frequencies): number {
  const rate = (matches + referenceMatches) / (words + referenceWords);
  return Math.max(deviance(matches, rate * words) + deviance(referenceMatches, rate * referenceWords), 0);
}

/** Hardie's Log Ratio: log₂ of the ratio of relative frequencies. Following Hardie, a count of 0 is taken as 0.5. */
export const logRatio = ({ matches, referenceMatches, words, referenceWords }: Frequencies) =>
  Math.log2(((matches || 0.5) * referenceWords) / ((referenceMatches || 0.5) * words));
