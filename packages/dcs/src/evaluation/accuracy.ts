import { Random } from "@espalier/tensor";

const RESAMPLES = 1000;

/** The score of one document. A tie counts as half right. */
export interface Tally {
  readonly right: number;
  readonly total: number;
}

/** Percentages: pooled over documents, with a 95% interval from resampling them. */
export interface Accuracy {
  readonly items: number;
  readonly accuracy: number;
  readonly low: number;
  readonly high: number;
}

/** The resamples depend only on the number of documents, so systems are compared on the same ones. */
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
