import type { Doubts } from "./doubts.ts";
import { logit } from "./evidence.ts";

/** What is known of a form's chance of being right. */
export type Signals = Readonly<Record<keyof typeof WEIGHTS, number>>;

/**
 * A logistic regression, fitted once on the held-out examples of several corpora by the `calibration` benchmark.
 * One fit serves every domain, so no user has to give up examples for it.
 */
const WEIGHTS = {
  bias: 1,
  network: 0.6,
  lead: 0.1,
  unknown: -0.7,
  unsupported: -0.7,
  unexplained: -0.7,
  objection: -2,
};

const CERTAINTY = 1 - 1e-4;
const boundedLogit = (probability: number) => logit(Math.min(Math.max(probability, 1 - CERTAINTY), CERTAINTY));

/** `probability` is the network's, and `share` the form's part of all the readings that were found. */
export function signalsOf(probability: number, share: number, doubts: Doubts, hasObjection: boolean): Signals {
  return {
    bias: 1,
    network: boundedLogit(probability),
    lead: boundedLogit(share),
    unknown: doubts.unknown.length,
    unsupported: Math.min(doubts.unsupported.length, 2),
    unexplained: Math.min(doubts.unexplained.length, 2),
    objection: Number(hasObjection),
  };
}

export function calibrate(signals: Signals): number {
  const names = Object.keys(WEIGHTS) as (keyof Signals)[];
  return 1 / (1 + Math.exp(-names.reduce((sum, name) => sum + WEIGHTS[name] * signals[name], 0)));
}
