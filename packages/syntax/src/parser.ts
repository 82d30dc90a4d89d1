import type { Sentence } from "@espalier/trees";
import { Annotator } from "./annotator.ts";
import { withMetadata } from "./metadata.ts";
import { decodeSyntaxModel, type SyntaxModel } from "./model.ts";
import { Vocabulary } from "./network/vocabulary.ts";
import { joinAbbreviations } from "./segment/abbreviations.ts";
import { type Block, BlockCutter } from "./segment/blocks.ts";
import { type Draft, draftSentences } from "./segment/drafts.ts";
import { type LineBreaks, readLayout } from "./segment/layout.ts";
import { SentenceSplitter } from "./segment/splitter.ts";
import { Tokeniser } from "./segment/tokeniser.ts";

export interface TextOptions {
  /** What a single line break means. By default a space; a blank line always ends a paragraph. */
  readonly lineBreaks?: LineBreaks;
  /** Also write `TokenRange`, `SpacesAfter` and `SpacesBefore` in MISC, for readers that cannot see `spans`. */
  readonly offsets?: boolean;
  /** The file name to show in error messages. */
  readonly file?: string;
}

/** Turns text into Universal Dependencies trees. */
export class SyntaxParser {
  readonly #tokeniser: Tokeniser;
  readonly #splitter: SentenceSplitter;
  readonly #annotator: Annotator;

  static fromBytes(bytes: Uint8Array, file?: string): SyntaxParser {
    return new SyntaxParser(decodeSyntaxModel(bytes, file));
  }

  private constructor(model: SyntaxModel) {
    const vocabulary = new Vocabulary(model.vocabulary);
    this.#tokeniser = new Tokeniser(model.tokeniser);
    this.#splitter = new SentenceSplitter(model.boundaryWeights, vocabulary);
    this.#annotator = new Annotator(model, vocabulary);
  }

  /** Finds the sentences and words of a text, and parses them. `spans` says where each word stands in `text`. */
  parse(text: string, options: TextOptions = {}): Sentence[] {
    return this.parseAll([text], options)[0];
  }

  /** Parses several texts, each as `parse` would. For short texts this is faster than separate calls. */
  parseAll(texts: readonly string[], options: TextOptions = {}): Sentence[][] {
    const drafts = texts.map((text) => {
      const cutter = new BlockCutter(options);
      return [...cutter.push(text), ...cutter.end()].flatMap((block) => this.#draft(block, options));
    });
    const sentences = this.#complete(drafts.flat());
    let next = 0;
    return drafts.map((own) => own.map((_, index) => withMetadata(sentences[next++], index + 1)));
  }

  /** Parses sentences that are already split into words. */
  parseWords(sentences: readonly (readonly string[])[]): Sentence[] {
    const drafts = sentences.map((forms) => {
      return { comments: [], words: forms.map((form) => ({ form, misc: "_" })), multiwordTokens: [], emptyNodes: [] };
    });
    return this.#complete(drafts);
  }

  /** Parses sentences anew, keeping their words, comments and MISC. The enhanced graph would be stale, and is dropped. */
  annotate(sentences: readonly Sentence[]): Sentence[] {
    return this.#complete(sentences);
  }

  /** Parses one block of a streamed text. The sentences get no `sent_id`. */
  parseBlock(block: Block, options: TextOptions): Sentence[] {
    return this.#complete(this.#draft(block, options));
  }

  #draft(block: Block, { lineBreaks = "space", offsets = false }: TextOptions): Draft[] {
    const tokens = this.#tokeniser.tokenise(block.text);
    const layout = readLayout(block.text, tokens, lineBreaks);
    const found = { tokens, breaks: layout.breaks, starts: this.#splitter.split(tokens, layout) };
    const segmentation = this.#tokeniser.joinsInnerStops ? joinAbbreviations(found) : found;
    return draftSentences(block, segmentation, offsets);
  }

  #complete(drafts: readonly Draft[]): Sentence[] {
    const bare = drafts.map(({ words }) => words);
    return this.#annotator.annotate(bare).map((words, at) => ({ ...drafts[at], words, emptyNodes: [] }));
  }
}
