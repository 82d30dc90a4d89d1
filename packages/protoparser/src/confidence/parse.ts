import type { Tree } from "@espalier/lf";
import type { Support } from "../vectors/support.ts";

/** What judging needs of a form that the decoder found. */
export interface Hypothesis {
  readonly tree: Tree;
  /** The log of its probability under the network. */
  readonly score: number;
  /** What ordered the forms, on the same scale. */
  readonly rank: number;
  readonly links: readonly { readonly symbol: string; readonly word: number }[];
  /** How well it and the words account for each other, as a log probability. */
  readonly coverage?: number;
  /** With an encoder, how well the examples bear it out. */
  readonly support?: Support;
  /** Set where an example gives these very words this form, which puts it beyond doubt. */
  readonly taught?: boolean;
}

/** What is known of a form's chance of being right. */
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

/** Why a parser abstains, for a program and for a person. */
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
  /** Null where the parser abstains. */
  readonly form: string | null;
  /** The chance that the best form is right. */
  readonly confidence: number;
  readonly unknownWords: readonly string[];
  /** How new and misspelt words were read: "spotted" as "discovered". */
  readonly readAs: readonly { readonly word: string; readonly as: string }[];
  /** The best forms that differ in meaning, best first. They are given on abstaining too. */
  readonly alternatives: readonly Alternative[];
  /** Which words gave each predicate and name of the best form. */
  readonly links: readonly { readonly symbol: string; readonly words: readonly string[] }[];
  readonly mentions: readonly Mention[];
  readonly signals?: Signals;
}
