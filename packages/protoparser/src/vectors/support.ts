// How well the examples bear out that some words mean a form, judged by the encoder's vectors and not by the network.
// Odds are logarithms. A twin is an example with the same form, apart from names and free text.
import { sum } from "../tally.ts";
import type { Difference, Match } from "./comparison.ts";

/** How close the examples are to each other. It sets the scale for an utterance's distance from them. */
export interface Spread {
  readonly examples: number;
  /** The mean cosine of an example with the nearest other one. */
  readonly nearness: number;
  /** How often that one is its twin. */
  readonly agreement: number;
  /** The same, among the examples that are nearest to another. It is low where labels are noisy. */
  readonly consistency: number;
}

export interface Support {
  readonly spread: Spread;
  /** For each word that the form does not copy, its best match in an example of the form's symbols or in any near one. */
  readonly matches: readonly Match[];
  /**
   * The odds that some symbol of the form has no word in the utterance, by its best-matching example and by the mean of
   * them.
   */
  readonly unsaid: { readonly least: number; readonly mean: number };
  readonly twins: number;
  /** How many examples its rarest symbol has. */
  readonly rarest: number;
  /** The nearest twin or, failing any, the nearest example of the form's symbols. */
  readonly nearest: Difference & { readonly cosine: number };
  /** The least odds that the utterance differs in meaning from one of those that are near. */
  readonly unlike: number;
  /** How much nearer the utterance is to the prototype of its twins than to that of any other form. */
  readonly lead: number;
  /** For a form with no twin and no taught symbol, the log of how often forms are new. Otherwise 0. */
  readonly novelty: number;
}

const WEIGHTS = { behind: 15, novelty: 1.5 };

/** What a form's support adds to its log probability. Most of it is the chance that each word is matched and each symbol said. */
export function scoreOf({ matches, unsaid, lead, novelty }: Support): number {
  const doubts = [unsaid.least, ...matches.map(({ odds }) => odds)].map((odds) => Math.log1p(Math.exp(odds)));
  return WEIGHTS.behind * Math.min(lead, 0) + WEIGHTS.novelty * novelty - sum(doubts);
}
