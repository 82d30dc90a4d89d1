/** A syntactic word. Text columns are kept as CoNLL-U writes them, with `_` for a missing value. */
export interface Word {
  /** The word's position in its sentence, counted from 1, so the word is `words[id - 1]`. */
  readonly id: number;
  readonly form: string;
  readonly lemma: string;
  readonly upos: string;
  readonly xpos: string;
  readonly feats: string;
  /** The head's ID, or 0 for the root. */
  readonly head: number;
  readonly deprel: string;
  readonly deps: string;
  readonly misc: string;
}

/** One written token that holds the words `first` to `last`, such as "can't". */
export interface MultiwordToken {
  readonly first: number;
  readonly last: number;
  readonly form: string;
  readonly feats: string;
  readonly misc: string;
}

/** A node that exists only in the enhanced graph, such as an elided verb. Its CoNLL-U ID is `after.index`. */
export interface EmptyNode extends Omit<Word, "id" | "head" | "deprel"> {
  readonly after: number;
  readonly index: number;
}

/** A stretch of text in UTF-16 units, `end` excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Sentence {
  /** Comment lines as written, each with its `#`. */
  readonly comments: readonly string[];
  readonly words: readonly Word[];
  readonly multiwordTokens: readonly MultiwordToken[];
  readonly emptyNodes: readonly EmptyNode[];
  /** The line of its file on which the sentence starts. */
  readonly line?: number;
  /** For a sentence that was parsed from text: where each word stands in that text. */
  readonly spans?: readonly Span[];
}

/** A word of a document: `sentence` indexes `Document.sentences`, and `word` is the word's ID. */
export interface WordAddress {
  readonly sentence: number;
  readonly word: number;
}

/** A coreference link between the head words of two mentions of the same entity. */
export interface Link {
  readonly anaphor: WordAddress;
  readonly antecedent: WordAddress;
}

export interface Document {
  readonly id?: string;
  readonly sentences: readonly Sentence[];
  readonly links?: readonly Link[];
  /** The original text, if the document was parsed from text. */
  readonly text?: string;
}
