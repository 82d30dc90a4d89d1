import { Random } from "@espalier/tensor";

const RESAMPLES = 1000;

/** The score of one document. A tie counts as half right. */
export interface Tally {
  readonly right: number;
  readonly total: number;
}

/** Accuracy over all documents' items, in percent. `low` and `high` bound its 95% bootstrap confidence interval. */
export interface Accuracy {
  readonly items: number;
  readonly accuracy: number;
  readonly low: number;
  readonly high: number;
}

/**
 * Computes accuracy, with a bootstrap interval over documents. The seed is fixed, so systems that are scored on the
 * same documents get the same resamples.
 */
export function accuracyOf(documents: readonly Tally[]): Accuracy {
  const sum = (tallies: readonly Tally[], key: keyof Tally) => tallies.reduce((total, tally) => total + tally[key], 0);
  const pooled = (tallies: readonly Tally[]) => (100 * sum(tallies, "right")) / (sum(tallies, "total") || 1);
  const random = new Random(1);
  const resampled = Float64Array.from({ length: RESAMPLES }, () => pooled(documents.map(() => random.pick(documents))));
  resampled.sort();
  const [low, high] = [0.025, 0.975].map((share) => resampled[Math.floor(share * RESAMPLES)]);
  return { items: sum(documents, "total"), accuracy: pooled(documents), low, high };
}

export function formatAccuracy({ items, accuracy, low, high }: Accuracy): string {
  return items === 0 ? "no items" : `${accuracy.toFixed(1)} (${low.toFixed(1)}-${high.toFixed(1)})`;
}
