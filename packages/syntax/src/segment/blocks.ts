import { InputError } from "@espalier/io";
import { SPACE } from "../characters.ts";
import { countLineBreaks, type LineBreaks } from "./layout.ts";

/** A stretch of the input that is parsed by itself. Every block but the first starts with a token. */
export interface Block {
  readonly text: string;
  /** The block's start in the input, in UTF-16 units from 0. `line` is its first line's number, from 1. */
  readonly offset: number;
  readonly line: number;
  readonly startsParagraph: boolean;
}

/** The target length of a block, about 5,000 words: enough to fill batches, and few enough to share between threads. */
const BLOCK_LENGTH = 1 << 15;

/** The most characters from the start of one word to the start of the next. */
export const MAX_UNBROKEN_LENGTH = 1 << 20;

const IS_SPACE = new RegExp(`[${SPACE}]`);
const GAP = new RegExp(`[${SPACE}]+`, "g");
const GAP_END = new RegExp(`[${SPACE}][^${SPACE}]`);
/** A likely end of a sentence. Needing four lower-case letters before the stop rules out most abbreviations. */
const SENTENCE_END = /[a-z]{4}[.!?]["'”’)]?$/;

/** Cuts a stream of text into blocks. The cuts depend only on the text, not on how it is divided into chunks. */
export class BlockCutter {
  #pending = "";
  #place = { offset: 0, line: 1, startsParagraph: true };

  constructor(private readonly options: { readonly lineBreaks?: LineBreaks; readonly file?: string }) {}

  *push(chunk: string): Generator<Block> {
    this.#pending += chunk;
    while (this.#pending.length > BLOCK_LENGTH) {
      const end = this.#bestCut() ?? this.#firstCut();
      if (end === undefined) return;
      yield this.#take(end);
    }
  }

  *end(): Generator<Block> {
    if (this.#pending) yield this.#take(this.#pending.length);
  }

  #take(end: number): Block {
    const block = { text: this.#pending.slice(0, end), ...this.#place };
    this.#pending = this.#pending.slice(end);
    let gapStart = end;
    while (gapStart > 0 && IS_SPACE.test(block.text[gapStart - 1])) gapStart--;
    this.#place = {
      offset: block.offset + end,
      line: block.line + countLineBreaks(block.text),
      startsParagraph: countLineBreaks(block.text.slice(gapStart)) > 1,
    };
    return block;
  }

  /** Finds the likeliest sentence start in the second half of the next block. On a tie, takes the last. */
  #bestCut(): number | undefined {
    const text = this.#pending.slice(0, BLOCK_LENGTH);
    let best: { end: number; rank: number } | undefined;
    for (const { 0: gap, index } of text.slice(BLOCK_LENGTH / 2).matchAll(GAP)) {
      const start = BLOCK_LENGTH / 2 + index;
      const end = start + gap.length;
      if (end === text.length) break;
      const breaks = countLineBreaks(gap);
      const isCertain = breaks > (this.options.lineBreaks === "sentence" ? 0 : 1);
      const isLikely = SENTENCE_END.test(text.slice(start - 8, start)) && text[end] !== text[end].toLowerCase();
      const rank = isCertain ? 4 : (isLikely ? 2 : 0) + breaks;
      if (!best || rank >= best.rank) best = { end, rank };
    }
    return best?.end;
  }

  #firstCut(): number | undefined {
    const found = this.#pending.slice(BLOCK_LENGTH / 2, MAX_UNBROKEN_LENGTH + BLOCK_LENGTH).search(GAP_END);
    if (found >= 0) return BLOCK_LENGTH / 2 + found + 1;
    if (this.#pending.length < MAX_UNBROKEN_LENGTH + BLOCK_LENGTH) return undefined;
    throw new InputError(`no new word starts for more than ${MAX_UNBROKEN_LENGTH} characters.`, {
      file: this.options.file,
      line: this.#place.line + countLineBreaks(this.#pending.slice(0, BLOCK_LENGTH / 2)),
      remedy: "Check that this is running text, with spaces or line breaks in it.",
    });
  }
}
