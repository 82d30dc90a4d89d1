import type { Signals } from "./calibration.ts";

export interface ParseOptions {
  /** The parser abstains below this confidence. At 0 it gives its best form, whatever its doubts. */
  readonly minConfidence?: number;
  /** How many `alternatives` to give. */
  readonly nBest?: number;
  /** Whether to give the `signals` behind the confidence. */
  readonly signals?: boolean;
}

export interface Alternative {
  readonly form: string;
  readonly confidence: number;
}

/** A name or number in the utterance. Offsets are in UTF-16 units. */
export interface Mention {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly candidates: readonly string[];
  /** The candidate that the best form uses. */
  readonly constant: string | null;
}

export interface Parse {
  readonly utterance: string;
  /** Null where the parser abstains. */
  readonly form: string | null;
  /** The chance that the best form is right. */
  readonly confidence: number;
  readonly unknownWords: readonly string[];
  /** Why it abstains. */
  readonly reason?: string;
  /** The best forms that differ in meaning, best first. They are given on abstaining too. */
  readonly alternatives: readonly Alternative[];
  /** Which words gave each predicate and name of the best form. */
  readonly links: readonly { readonly symbol: string; readonly words: readonly string[] }[];
  readonly mentions: readonly Mention[];
  readonly signals?: Signals;
}
