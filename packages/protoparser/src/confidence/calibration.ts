import type { Doubts } from "./doubts.ts";

/** What is known of a form's chance of being right. */
export type Signals = Readonly<Record<keyof typeof WEIGHTS, number>>;

/**
 * A logistic regression, fitted once on the held-out examples of several corpora by the `calibration` benchmark.
 * One fit serves every domain, so no user has to give up examples for it.
 */
const WEIGHTS = {
  bias: -0.85,
  network: 0.67,
  lead: 0.27,
  size: 0.46,
  novel: -0.42,
  unexplained: -0.23,
  objection: -0.69,
};

/** The corpora hold few questions from outside their domains, so the fit is too kind to a form that draws an objection. */
const MOST_WITH_OBJECTION = 0.2;

const CERTAINTY = 1 - 1e-4;
const logit = (probability: number) => Math.log(probability / (1 - probability));
const boundedLogit = (probability: number) => logit(Math.min(Math.max(probability, 1 - CERTAINTY), CERTAINTY));

/** `probability` is the network's, and `share` the form's part of all the readings that were found. */
export function signalsOf(probability: number, share: number, doubts: Doubts, hasObjection: boolean): Signals {
  return {
    bias: 1,
    network: boundedLogit(probability),
    lead: boundedLogit(share),
    size: Math.log(doubts.size),
    novel: Math.min(doubts.novel, 3),
    unexplained: Math.min(doubts.unexplained.length, 2),
    objection: Number(hasObjection),
  };
}

export function calibrate(signals: Signals): number {
  const names = Object.keys(WEIGHTS) as (keyof Signals)[];
  const fitted = 1 / (1 + Math.exp(-names.reduce((sum, name) => sum + WEIGHTS[name] * signals[name], 0)));
  return signals.objection ? Math.min(fitted, MOST_WITH_OBJECTION) : fitted;
}
