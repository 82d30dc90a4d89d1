import { type LineCues, lineCues, NO_CUES } from "./line-cues.ts";
import type { Token } from "./tokeniser.ts";

/** What a single line break means: a space, as in hard-wrapped prose, or the end of a sentence, as in a dialogue. */
export type LineBreaks = "space" | "sentence";

/** The boundary that the layout puts before a token. `afterMarker` forbids one, after a bullet or similar marker. */
export type Break = "afterMarker" | "none" | "sentence" | "paragraph";

/** For the gap before each token: the break that the layout forces, and line cues for the sentence boundary network. */
export interface Layout {
  readonly breaks: readonly Break[];
  readonly cues: readonly LineCues[];
}

const LINE_BREAK = /\r\n?|[\n\u2028\u0085]/g;
const HEADING = /^#{1,6} /;
const TABLE_ROW_OR_FENCE = /^(?:\||```|~~~|([-=*_])\1{2,}$)/;
const BULLET = /^[-*+•][ \t]/;
const NUMBERED = /^\d{1,3}[.)][ \t]/;
const QUOTATION = /^>+ /;
/** Sentence-final marks of Chinese, Japanese and Devanagari. Unlike ".", they never end an abbreviation. */
const CERTAIN_STOPS = new Set("。！？।");

export function countLineBreaks(text: string): number {
  return text.match(LINE_BREAK)?.length ?? 0;
}

interface Line {
  /** The index of its first token. */
  readonly first: number;
  readonly text: string;
}

/**
 * Finds the boundaries that a text's layout implies. Blank lines end paragraphs, Markdown list items start sentences,
 * and headings stand alone.
 */
export function readLayout(text: string, tokens: readonly Token[], lineBreaks: LineBreaks): Layout {
  const breaks = tokens.map(({ form }, at): Break => {
    return at > 0 && CERTAIN_STOPS.has(tokens[at - 1].form) && /^[\p{L}\p{N}]/u.test(form) ? "sentence" : "none";
  });
  const cues = tokens.map(() => NO_CUES);
  for (const lines of paragraphsOf(text, tokens)) {
    const cuesAfter = lineCues(lines.map(({ text }) => text));
    let inList = false;
    lines.forEach(({ first, text: line }, at) => {
      const above = lines[at - 1]?.text;
      // Wrapping can put a number with a full stop at the start of a line, but a list starts at 1.
      const isItem = BULLET.test(line) || (NUMBERED.test(line) && (inList || !above || /^1\D/.test(line)));
      inList ||= isItem;
      if (isItem || HEADING.test(line) || QUOTATION.test(line)) {
        const markerEnd = tokens[first].start + line.search(/\s/);
        for (let next = first + 1; tokens[next - 1].start < markerEnd; next++) breaks[next] = "afterMarker";
      }
      if (above === undefined) breaks[first] = "paragraph";
      else if (lineBreaks === "sentence" || isItem || standsAlone(line) || standsAlone(above))
        breaks[first] = "sentence";
      else cues[first] = cuesAfter[at - 1];
    });
  }
  return { breaks, cues };
}

function standsAlone(line: string): boolean {
  return HEADING.test(line) || TABLE_ROW_OR_FENCE.test(line);
}

function paragraphsOf(text: string, tokens: readonly Token[]): Line[][] {
  const paragraphs: Line[][] = [[]];
  let first = 0;
  tokens.forEach(({ end }, at) => {
    const next = tokens[at + 1];
    const gap = next ? text.slice(end, next.start) : "\n";
    const lineBreaks = gap === " " || gap === "" ? 0 : countLineBreaks(gap);
    if (lineBreaks === 0) return;
    paragraphs[paragraphs.length - 1].push({ first, text: text.slice(tokens[first].start, end) });
    if (lineBreaks > 1) paragraphs.push([]);
    first = at + 1;
  });
  return paragraphs;
}
