import type { Parse, Precedent } from "@espalier/protoparser";
import type { Outcome } from "@espalier/sql";
import type { Doubt, Reading } from "./competing.ts";

/** What became of one sentence. */
export interface Turn
  extends Pick<Parse, "unknownWords" | "readAs" | "links">,
    Doubt,
    Omit<Outcome, "reading" | "sql"> {
  readonly text: string;
  /** The sentence with its pronouns replaced. */
  readonly resolved: string;
  /** Null on abstaining. */
  readonly form: string | null;
  readonly confidence: number;
  readonly reading: string | null;
  /** The examples that share the largest pieces of the form. */
  readonly precedents: readonly Precedent[];
  /** The best readings, the chosen one included. They are given on abstaining too. */
  readonly alternatives: readonly Reading[];
  /** Why there is no form, or no answer to it. */
  readonly reason?: string;
  /** Names in the database that are close to an unknown one. */
  readonly nearMatches?: readonly string[];
  /** On abstaining: the most similar question that has an answer. */
  readonly nearest?: string;
  /** With a database, the query. */
  readonly sql?: string | null;
}

/** What a client keeps of a turn, to resume from. */
export type PastTurn = Pick<Turn, "text" | "form">;
