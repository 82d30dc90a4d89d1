import type { Parse, Precedent } from "@espalier/protoparser";
import type { Answer } from "@espalier/sql";

/** One way to understand a question. */
export interface Reading {
  readonly form: string;
  readonly confidence: number;
  /** The form in English. Only lambda calculus and query trees have one. */
  readonly reading: string | null;
}

/** One of the things that an ambiguous name may mean, and the question with that thing in place. */
export interface Choice extends Reading {
  readonly description: string;
}

/** What became of one sentence. */
export interface Turn extends Pick<Parse, "unknownWords" | "readAs" | "links"> {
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
  readonly choices?: readonly Choice[];
  /** Names in the database that are close to an unknown one. */
  readonly nearMatches?: readonly string[];
  /** With a database, the query and its rows. */
  readonly sql?: string | null;
  readonly parameters?: Answer["parameters"];
  /** A heading for each column of the answer. */
  readonly columns?: Answer["columns"];
  readonly answer: Answer["rows"] | null;
  /** For a query tree, what a reader must know to trust the rows: a tie, or values that did not fit their type. */
  readonly notes?: readonly string[];
}
