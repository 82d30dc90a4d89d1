// The interface that applications use, whether the parser is the one that ships or one that a user trained.
import type { Notation } from "@espalier/lf";
import type { Table } from "@espalier/schema";
import type { Answer, QueryLimits } from "@espalier/sql";
import type { Sentence } from "@espalier/trees";
import type { Lesson } from "./shipped/lessons/lesson.ts";
import type { PastTurn, Turn } from "./turn.ts";

export interface Correction {
  readonly turn: Turn;
  /** False if the new turn has no answer. The dialogue then keeps the turn that was to be corrected. */
  readonly isApplied: boolean;
  /** The lesson that would teach this correction. A trained parser has none for a fragment or a wrong antecedent. */
  readonly example?: Lesson;
}

/** One conversation. Await each call before the next, since a turn builds on those before it. */
export interface Dialogue {
  /** Answers each sentence. A line break ends a sentence, and a blank line starts the conversation anew. */
  ask(text: string): Promise<Turn[]>;
  /** Answers a sentence that already has a syntax tree. */
  askTree(sentence: Sentence): Promise<Turn>;
  restart(): void;
  /** Restores the turns of an earlier dialogue, as after a restart. Rejects if they no longer fit the data. */
  resume(turns: readonly PastTurn[]): Promise<void>;
  /** Corrects the last turn, by answering it with this form instead. */
  amend(form: string): Promise<Correction>;
  /** Corrects the last turn, by answering the rewording `text` instead. */
  reword(text: string): Promise<Correction>;
}

export interface Answerer {
  /** The notation in which the parser writes its forms. */
  readonly notation: Notation;
  /** A new conversation, whose follow-ups look back at its own turns. */
  dialogue(): Dialogue;
  /** Answers each sentence of a text, as one dialogue. */
  ask(text: string): Promise<Turn[]>;
  /** Runs a form that a turn gave. Rejects with an `InputError` if that cannot be done. */
  answer(form: string, limits?: Pick<QueryLimits, "maxRows">): Promise<Answer>;
  /** The tables that can be asked about, without hidden tables and columns. Empty for a lambda-calculus parser. */
  tables(): Promise<readonly Table[]>;
  /** Some questions to start with, each of which has been run. */
  suggestions(): Promise<string[]>;
}
