import type { Tree } from "@espalier/trees";
import type { Term } from "./term.ts";

export type NotationName = "lambda" | "prolog" | "funql" | "top" | "query";

/** A notation's name, and the conventions that the examples follow in it. It is plain data, which a model stores. */
export interface NotationSpec {
  readonly name: NotationName;
  /** Whether brackets have spaces inside them, as in `( state $0 )`. */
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
  /** Parses the text of a form. Bad syntax throws an `InputError` that gives the column. */
  read(text: string): Tree;
  /** Prints a form, with the same tokens that it was read from. */
  print(form: Tree): string;
  analyse(form: Tree): Term;
  symbol(label: string): SymbolParts;
  /** The label of the constant that `text` names, quoted if it could not be read otherwise. */
  constant(text: string): string;
}

/** The interface that each notation in `notations/` implements: how to detect it and how to create it. */
export interface Dialect {
  /** Whether a form looks like this dialect. Dialects are tried in order, and the first that says yes is chosen. */
  claims(text: string): boolean;
  learn(texts: readonly string[]): NotationSpec;
  create(spec: NotationSpec): Notation;
}
