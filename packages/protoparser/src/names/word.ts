import type { Token } from "@espalier/text";

/** A constant that a word may stand for. */
export interface Candidate {
  readonly constant: string;
  readonly type: string;
  /** Other constants of this type that the same phrase names, where the examples do not settle which is meant. */
  readonly rivals?: readonly string[];
}

/** What the network reads. A name or number is one word, however many tokens it has. */
export interface Word extends Token {
  /** The stem; or `<name>`, `<number>`, `<ordinal>` or `<time>`, where the spelling says nothing of the form. */
  readonly key: string;
  /** At most one for each type. A word with candidates may still be meant as an ordinary word, as "may" is. */
  readonly names: readonly Candidate[];
  /** On a name or number that forms do not leave out. */
  readonly required?: true;
  /** On unknown words that are only taken for a name. */
  readonly guessed?: true;
  /** On a name that the examples have only as an ordinary word. */
  readonly isAlsoWord?: true;
  /** On a misspelt word or name: how it was read. */
  readonly mended?: string;
  /** From the encoder, in the utterance that the word first stood in. A made example takes it along. */
  readonly vector?: Float32Array;
  readonly salience?: number;
}

export const NAME_KEY = "<name>";
