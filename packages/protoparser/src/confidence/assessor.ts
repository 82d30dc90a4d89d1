import type { Term } from "@espalier/lf";
import type { Word } from "../names/index.ts";
import type { Doubts } from "./doubts.ts";
import type { Hypothesis, Objection, Parse, Signals } from "./parse.ts";

/** One candidate form from the decoder, with the evidence from which its confidence is computed. */
export interface DecodedForm {
  readonly words: readonly Word[];
  readonly hypothesis: Hypothesis;
  readonly term: Term;
  readonly doubts: Doubts;
  /** The probability that the network gives this form. */
  readonly probability: number;
  /** This form's share, from 0 to 1, of the total ranking weight of all the candidates. */
  readonly share: number;
}

export interface Assessment {
  readonly confidence: number;
  readonly signals: Signals;
  /** Why the form must not be given, whatever the confidence. */
  readonly veto?: Objection;
  /** The strongest objection, which is the reason given if the confidence is too low. */
  readonly doubt?: Objection;
  readonly readAs: Parse["readAs"];
}

/**
 * Gives a form's confidence. A parser with an encoder has a `CalibratedAssessor`, and one without has a `VetoAssessor`.
 */
export interface Assessor {
  /** The default confidence below which the parser abstains. */
  readonly minConfidence: number;
  /** Removes any words that the network should not read, such as unknown fillers at either end. */
  trim(words: readonly Word[]): readonly Word[];
  /** The content words whose meaning a form must express. Names, fillers and negations are left out. */
  plainWords(words: readonly Word[]): Word[];
  assess(decoded: DecodedForm): Assessment;
}

const CERTAINTY = 1 - 1e-4;

/** The log odds of a probability, clamped so that 0 and 1 give finite values. */
export function logit(probability: number): number {
  const bounded = Math.min(Math.max(probability, 1 - CERTAINTY), CERTAINTY);
  return Math.log(bounded / (1 - bounded));
}

const quoted = (words: readonly Word[]) => [...new Set(words.map(({ text }) => `"${text}"`))].join(", ");

export const OBJECTIONS = {
  unknown: (words: readonly Word[]): Objection => ({
    cause: "unknown-word",
    reason: `unknown word${words.length > 1 ? "s" : ""}: ${quoted(words)}`,
  }),
  unused: (words: readonly Word[]): Objection => ({
    cause: "unused-word",
    reason: `the best form makes no use of ${quoted(words)}`,
  }),
  invented: (constants: readonly string[]): Objection => ({
    cause: "invented-name",
    reason: `the best form has ${constants.join(", ")}, which no word names`,
  }),
};
