// What a transition system provides. The rest of the parser does not know which one it has.
import type { Notation, Term } from "@espalier/lf";
import type { Random } from "@espalier/tensor";
import type { Hypothesis } from "./confidence/index.ts";
import type { Names, Word } from "./names/index.ts";
import type { Pass } from "./network/encoder.ts";
import type { PrototypePlan } from "./network/predicate-dropout.ts";
import type { Trace } from "./network/trace.ts";
import type { Update } from "./network/training-plan.ts";
import type { Vocabularies } from "./network/vocabulary.ts";
import type { Schedule, Settings } from "./settings.ts";
import type { ContextVectors } from "./vectors/context-vectors.ts";
import type { PrototypeSpace } from "./vectors/whitening.ts";

/** An example as training takes it: its utterance as words, and its form as an analysed tree. */
export interface Pair {
  readonly words: readonly Word[];
  readonly term: Term;
  /** 0 for the examples of `train`, then 1 and up for each call of `teach`. */
  readonly lesson: number;
}

/** The parts of a parser that both planning and decoding use. */
export interface ParserContext {
  readonly settings: Settings;
  readonly notation: Notation;
  readonly names: Names;
  /** The vocabularies of the embedding tables. Planning a lesson adds entries to them. */
  readonly vocabularies: Vocabularies;
  readonly vectors?: ContextVectors;
  /** The centring and whitening that prototypes use. It is absent until the network has been trained. */
  readonly frame?: PrototypeSpace;
}

export interface Lesson {
  /** Every example so far. */
  readonly pairs: readonly Pair[];
  /** The number of the lesson that is to be learned now. */
  readonly number: number;
  readonly schedule: Schedule;
  readonly random: Random;
}

export interface Plan<Knowledge> {
  readonly traces: readonly Trace[];
  readonly updates: readonly Update[];
  readonly prototypes?: PrototypePlan;
  /** What decoding needs besides the network, as plain data. */
  readonly knowledge: Knowledge;
}

/** Returns candidate forms for the words, best first. It is empty if no form was finished within `actionLimit`. */
export type Decoder = (pass: Pass, words: readonly Word[]) => Hypothesis[];

export interface System<Knowledge = unknown> {
  /** The entry of the `words` vocabulary that a word vector belongs to. */
  entryOf(word: Word): string;
  plan(language: ParserContext, lesson: Lesson, earlier?: Knowledge): Plan<Knowledge>;
  decoder(language: ParserContext, knowledge: Knowledge): Decoder;
}

/** No form takes more actions than this. */
export const MAX_ACTIONS = 300;

/** The number of actions after which decoding gives up, given the most that any example took. */
export function actionLimit(longest: number): number {
  return Math.min(MAX_ACTIONS, 2 * longest + 10);
}
