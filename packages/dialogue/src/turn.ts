import type { Parse, Precedent } from "@espalier/protoparser";
import type { Outcome } from "@espalier/sql";
import type { Doubt, Reading } from "./competing.ts";

/** The result of asking one sentence: its form, its answer, or why it has none. */
export interface Turn
  extends Pick<Parse, "unknownWords" | "readAs" | "links">,
    Doubt,
    Omit<Outcome, "reading" | "sql"> {
  readonly text: string;
  /** The sentence with its pronouns replaced. */
  readonly resolved: string;
  /** The logical form, or null if the parser abstains. */
  readonly form: string | null;
  readonly confidence: number;
  readonly reading: string | null;
  /** The examples that share the largest pieces of the form. */
  readonly precedents: readonly Precedent[];
  /** The best interpretations, including the chosen one. They are given even if the parser abstains. */
  readonly alternatives: readonly Reading[];
  /** Why there is no form, or no answer to it. */
  readonly reason?: string;
  /** Names in the database that are close to an unknown one. */
  readonly nearMatches?: readonly string[];
  /** On abstaining: the most similar question that has an answer. */
  readonly nearest?: string;
  /** The SQL that was run, if there is a database. */
  readonly sql?: string | null;
}

/** What a client keeps of a turn, to resume from. */
export type PastTurn = Pick<Turn, "text" | "form">;
