// Support is how well the examples confirm that an utterance means a form, judged by the encoder and not by the
// network. All odds are log odds. A twin is an example with the same form, apart from names and free text.
import { sum } from "../tally.ts";
import type { Difference, Match } from "./comparison.ts";

/** How close the examples are to each other. It sets the scale for an utterance's distance from them. */
export interface Spread {
  readonly examples: number;
  /** The mean cosine of an example with the nearest other one. */
  readonly nearness: number;
  /** The share of examples whose nearest neighbour has the same form, apart from names and free text. */
  readonly agreement: number;
  /** Like `agreement`, but over the half of the examples with the closest neighbours. It is low if labels are noisy. */
  readonly consistency: number;
}

export interface Support {
  readonly spread: Spread;
  /** For each word that the form does not copy, its best match in an example of the form's symbols or in any near one. */
  readonly matches: readonly Match[];
  /**
   * The log odds that some symbol of the form has no word in the utterance. `least` judges each symbol by its
   * best-matching example, and `mean` by the average over the examples compared.
   */
  readonly unsaid: { readonly least: number; readonly mean: number };
  readonly twins: number;
  /** How many examples have the form's rarest symbol. */
  readonly rarest: number;
  /** How the utterance differs from the nearest example of this form or, if there is none, of the form's symbols. */
  readonly nearest: Difference & { readonly cosine: number };
  /** The log odds that the utterance differs in meaning from the best-matching of the nearest examples. */
  readonly unlike: number;
  /** How much nearer the utterance is to this form's prototype than to any other form's. It is 0 for an unseen form. */
  readonly lead: number;
  /** For an unseen form with no taught symbol, the log of the estimated rate of unseen forms. Otherwise 0. */
  readonly novelty: number;
}

const WEIGHTS = { behind: 15, novelty: 1.5 };

/** The term that support adds to a form's rank: mostly the log probability that each word and symbol has a match. */
export function scoreOf({ matches, unsaid, lead, novelty }: Support): number {
  const doubts = [unsaid.least, ...matches.map(({ odds }) => odds)].map((odds) => Math.log1p(Math.exp(odds)));
  return WEIGHTS.behind * Math.min(lead, 0) + WEIGHTS.novelty * novelty - sum(doubts);
}
