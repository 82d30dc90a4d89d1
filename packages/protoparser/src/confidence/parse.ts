import type { Tree } from "@espalier/lf";
import type { Support } from "../vectors/support.ts";

/** A candidate form from the decoder, with the scores that its confidence is computed from. */
export interface Hypothesis {
  readonly tree: Tree;
  /** The log of its probability under the network. */
  readonly score: number;
  /** The score that candidates are sorted by: `score`, plus any weighted coverage and support. */
  readonly rank: number;
  readonly links: readonly { readonly symbol: string; readonly word: number }[];
  /** How well the form and the words account for each other, as a log probability. */
  readonly coverage?: number;
  /** How closely the utterance matches the examples of this form. Only a parser with an encoder has this. */
  readonly support?: Support;
  /** Set if a taught example gives this utterance exactly this form. Its confidence is then 1. */
  readonly taught?: boolean;
}

/** The named features from which a form's confidence is computed. */
export type Signals = Readonly<Record<string, number>>;

export type Cause =
  | "empty"
  | "too-long"
  | "no-form"
  | "unknown-word"
  | "unused-word"
  | "invented-name"
  | "out-of-scope"
  | "low-confidence";

/** Why a parser abstains: `cause` is a code for programs, and `reason` a message for people. */
export interface Objection {
  readonly cause: Cause;
  readonly reason: string;
}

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

export interface Parse extends Partial<Objection> {
  readonly utterance: string;
  /** The best form, or null if the parser abstains. */
  readonly form: string | null;
  /** The chance that the best form is right. */
  readonly confidence: number;
  readonly unknownWords: readonly string[];
  /** Unknown or misspelt words, each with the known word that it was taken for: "spotted" as "discovered". */
  readonly readAs: readonly { readonly word: string; readonly as: string }[];
  /** The best forms that differ in meaning, best first. They are given even when the parser abstains. */
  readonly alternatives: readonly Alternative[];
  /** Which words gave each predicate and name of the best form. */
  readonly links: readonly { readonly symbol: string; readonly words: readonly string[] }[];
  readonly mentions: readonly Mention[];
  readonly signals?: Signals;
}
