import type { MultiwordToken, Sentence, Span } from "@espalier/trees";
import type { BareWord } from "../annotator.ts";
import type { Block } from "./blocks.ts";
import { type Break, countLineBreaks } from "./layout.ts";
import type { Token } from "./tokeniser.ts";

/** A sentence whose words are not parsed yet. */
export interface Draft extends Omit<Sentence, "words"> {
  readonly words: readonly BareWord[];
}

export interface Segmentation {
  readonly tokens: readonly Token[];
  readonly breaks: readonly Break[];
  /** The index of each sentence's first token. */
  readonly starts: readonly number[];
}

const ESCAPES: Readonly<Record<string, string>> = { " ": "\\s", "\t": "\\t", "\r": "\\r", "\n": "\\n" };

/**
 * Turns a block's tokens into unparsed CoNLL-U sentences. With `offsets`, MISC also records each token's position and
 * spacing, so that the text can be rebuilt.
 */
export function draftSentences(block: Block, { tokens, breaks, starts }: Segmentation, offsets: boolean): Draft[] {
  const gapAfter = (at: number) => block.text.slice(tokens[at].end, tokens[at + 1]?.start);
  const miscOf = (at: number, gap: string) => {
    const misc = gap === "" && at + 1 < tokens.length ? ["SpaceAfter=No"] : [];
    if (offsets) {
      const { start, end } = tokens[at];
      if (gap !== "" && gap !== " ") misc.push(`SpacesAfter=${escapeSpaces(gap)}`);
      if (at === 0 && start > 0) misc.push(`SpacesBefore=${escapeSpaces(block.text.slice(0, start))}`);
      misc.push(`TokenRange=${block.offset + start}:${block.offset + end}`);
    }
    return misc.join("|") || "_";
  };

  let line = block.line;
  return starts.map((first, index) => {
    line += countLineBreaks(block.text.slice(index === 0 ? 0 : tokens[starts[index - 1]].start, tokens[first].start));
    const words: BareWord[] = [];
    const spans: Span[] = [];
    const multiwordTokens: MultiwordToken[] = [];
    const pieces: string[] = [];
    for (let at = first, end = starts[index + 1] ?? tokens.length; at < end; at++) {
      const token = tokens[at];
      const gap = gapAfter(at);
      const misc = miscOf(at, gap);
      const size = token.words.length;
      if (size > 1) {
        multiwordTokens.push({
          first: words.length + 1,
          last: words.length + size,
          form: token.form,
          feats: "_",
          misc,
        });
      }
      for (const form of token.words) words.push({ form, misc: size > 1 ? "_" : misc });
      spans.push(...wordSpans(token, block.offset));
      pieces.push(token.form, gap !== "" && at + 1 < end ? " " : "");
    }
    const opensParagraph = first === 0 ? block.startsParagraph : breaks[first] === "paragraph";
    const comments = [...(opensParagraph ? ["# newpar"] : []), `# text = ${pieces.join("")}`];
    return { comments, words, multiwordTokens, emptyNodes: [], line, spans };
  });
}

/**
 * The span of each word of a token. If the words are not pieces of the token, as with French "du" (de + le), each gets
 * the whole token's span.
 */
function wordSpans({ start, end, form, words }: Token, offset: number): Span[] {
  const whole = { start: offset + start, end: offset + end };
  if (words.length === 1 || form.length !== end - start || words.join("") !== form) return words.map(() => whole);
  let at = whole.start;
  return words.map(({ length }) => {
    at += length;
    return { start: at - length, end: at };
  });
}

function escapeSpaces(gap: string): string {
  const codeOf = (space: string) => space.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return gap.replace(/./gs, (space) => ESCAPES[space] ?? `\\u${codeOf(space)}`);
}
