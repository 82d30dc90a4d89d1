import { pluralOf } from "@espalier/sql";
import type { SyntaxParser } from "@espalier/syntax";
import type { Sentence, Span, Word } from "@espalier/trees";

/** A sentence as it was typed, with its syntax tree. */
export class ParsedSentence {
  readonly #spans: readonly Span[];

  constructor(
    readonly text: string,
    readonly sentence: Sentence,
  ) {
    let end = 0;
    this.#spans = sentence.words.map(({ form }) => {
      // A word of a multiword token need not be spelled in the text.
      const start = text.indexOf(form, end);
      if (start < 0 || text.slice(end, start).trim().length > form.length) return { start: end, end };
      end = start + form.length;
      return { start, end };
    });
  }

  /** Parses a text as one sentence, even if the syntax model would split it into several. */
  static parse(text: string, syntax: SyntaxParser): ParsedSentence {
    const pieces = syntax.parse(text);
    const forms = pieces.flatMap(({ words }) => words.map(({ form }) => form));
    return new ParsedSentence(text, pieces.length === 1 ? pieces[0] : syntax.parseWords([forms])[0]);
  }

  get words(): readonly Word[] {
    return this.sentence.words;
  }

  spanOf({ id }: Pick<Word, "id">): Span {
    return this.#spans[id - 1];
  }

  /** The IDs of the words that overlap a stretch of the text. */
  idsIn({ start, end }: Span): number[] {
    return this.words
      .filter((word) => this.spanOf(word).start < end && this.spanOf(word).end > start)
      .map(({ id }) => id);
  }

  headOf({ head }: Word): Word | undefined {
    return this.words[head - 1];
  }
}

/** Whether a noun is plural, judged by its spelling alone, since the tagger may not have tagged it as a noun. */
export const isPlural = (word: string) => pluralOf(word) === word;
