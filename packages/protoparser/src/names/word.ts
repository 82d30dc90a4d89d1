import type { Token } from "@espalier/text";

/** A constant that a word may stand for. */
export interface Candidate {
  readonly constant: string;
  readonly type: string;
  /** Other constants of this type that the same phrase names, where the examples do not settle which is meant. */
  readonly rivals?: readonly string[];
}

/** One word of the network's input. A name or number is one word, however many tokens it has. */
export interface Word extends Token {
  /** The word's stem, or a placeholder such as `<name>` or `<number>` if the spelling does not affect the form. */
  readonly key: string;
  /** The constants that it may name, at most one for each type. It may still be an ordinary word, as "may" is. */
  readonly names: readonly Candidate[];
  /** Set on a name or number that the form must use. */
  readonly required?: true;
  /** Set on unknown words that were guessed from their context to be a name. */
  readonly guessed?: true;
  /** Set on a name that the examples use only as an ordinary word. */
  readonly isAlsoWord?: true;
  /** The corrected spelling, if the word or name was misspelt. */
  readonly mended?: string;
  /** The encoder's vector for the word in its original utterance. It is kept if synthesis moves the word to another. */
  readonly vector?: Float32Array;
  readonly salience?: number;
}

export const NAME_KEY = "<name>";
