// What an application sees of a pipeline, whether its parser is the one that ships or one that a user trained.
import type { Notation } from "@espalier/lf";
import type { Table } from "@espalier/schema";
import type { Answer, QueryLimits } from "@espalier/sql";
import type { Sentence } from "@espalier/trees";
import type { Lesson } from "./shipped/lessons/lesson.ts";
import type { PastTurn, Turn } from "./turn.ts";

export interface Correction {
  readonly turn: Turn;
  /** False where the new turn has no answer. The dialogue then goes on from the turn that it had. */
  readonly isApplied: boolean;
  /** What would teach the parser the same. A trained parser learns nothing from a fragment or a wrong antecedent. */
  readonly example?: Lesson;
}

/** One conversation. Await each call before the next, since a turn builds on those before it. */
export interface Dialogue {
  /** Answers each sentence. A line break ends a sentence, and a blank line starts the conversation anew. */
  ask(text: string): Promise<Turn[]>;
  /** Answers a sentence that already has its tree. */
  askTree(sentence: Sentence): Promise<Turn>;
  restart(): void;
  /** Goes on from the turns of an earlier dialogue, as after a restart. Rejects if they no longer fit the data. */
  resume(turns: readonly PastTurn[]): Promise<void>;
  /** Gives the last turn another form. */
  amend(form: string): Promise<Correction>;
  /** Answers `text` in place of the last turn, which it says in other words. */
  reword(text: string): Promise<Correction>;
}

export interface Answerer {
  /** The notation of its forms. */
  readonly notation: Notation;
  /** A new conversation, whose follow-ups look back at its own turns. */
  dialogue(): Dialogue;
  /** Answers each sentence of a text, as one dialogue. */
  ask(text: string): Promise<Turn[]>;
  /** Runs a form that a turn gave. Rejects with an `InputError` if that cannot be done. */
  answer(form: string, limits?: Pick<QueryLimits, "maxRows">): Promise<Answer>;
  /** The tables that can be asked about, without what is hidden. A parser of lambda calculus has none. */
  tables(): Promise<readonly Table[]>;
  /** Some questions to start with, each of which has been run. */
  suggestions(): Promise<string[]>;
}
