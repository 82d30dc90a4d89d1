import type { Tree } from "@espalier/trees";
import type { Term } from "./term.ts";

export type NotationName = "lambda" | "prolog" | "funql" | "top" | "query";

/** A notation and what was learned of its use. It is plain data, which a model stores. */
export interface NotationSpec {
  readonly name: NotationName;
  /** Whether brackets stand apart, as in `( state $0 )`. */
  readonly spaced?: boolean;
  /** Capitalised words that the examples use as variables, such as `ANS`. */
  readonly variables?: readonly string[];
}

/** A label without its quotes, and its type: `new york` in `'new york'`; `texas` and `s` in `texas:s`. */
export interface SymbolParts {
  readonly name: string;
  readonly type?: string;
}

/** One way of writing forms. Nothing outside `notations/` knows which one it is handling. */
export interface Notation {
  readonly spec: NotationSpec;
  /** The label that joins a whole form's conjuncts, where they are written with nothing around them. */
  readonly bareConjunction?: string;
  /** Whether a form's leaves, read in order, spell out its utterance. */
  readonly quotesUtterance?: boolean;
  /** Throws an `InputError` that gives the column. */
  read(text: string): Tree;
  /** Prints the tokens that the form was written with. */
  print(form: Tree): string;
  analyse(form: Tree): Term;
  symbol(label: string): SymbolParts;
  /** The label of the constant that `text` names, quoted if it could not be read otherwise. */
  constant(text: string): string;
}

/** What a file in `notations/` exports. */
export interface Dialect {
  /** Whether a form looks like this dialect. Dialects are asked in order, and the first to claim a form has it. */
  claims(text: string): boolean;
  learn(texts: readonly string[]): NotationSpec;
  create(spec: NotationSpec): Notation;
}
