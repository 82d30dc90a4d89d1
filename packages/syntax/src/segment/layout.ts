import type { Token } from "./tokeniser.ts";

/** What a single line break means: a space, as in hard-wrapped prose, or the end of a sentence, as in a dialogue. */
export type LineBreaks = "space" | "sentence";

/** What the layout of the text says about the place before a token. */
export type Break = "afterMarker" | "none" | "shortLine" | "sentence" | "paragraph";

const LINE_BREAK = /\r\n?|[\n\u2028\u0085]/g;
const HEADING = /^#{1,6} /;
const TABLE_ROW_OR_FENCE = /^(?:\||```|~~~|([-=*_])\1{2,}$)/;
const BULLET = /^[-*+•][ \t]/;
const NUMBERED = /^\d{1,3}[.)][ \t]/;
/** A line is short if it would fill less than this share of its paragraph's width even with the next word. */
const SHORT_LINE_SHARE = 0.7;

export function countLineBreaks(text: string): number {
  return text.match(LINE_BREAK)?.length ?? 0;
}

interface Line {
  /** The index of its first token. */
  readonly first: number;
  readonly text: string;
}

/** For each token, the break before it. Blank lines end paragraphs, and Markdown's items and headings stand alone. */
export function findBreaks(text: string, tokens: readonly Token[], lineBreaks: LineBreaks): Break[] {
  const breaks = tokens.map((): Break => "none");
  for (const lines of paragraphsOf(text, tokens)) {
    const width = lines.reduce((widest, line) => Math.max(widest, line.text.length), 0);
    let inList = false;
    lines.forEach((line, at) => {
      const above = lines[at - 1]?.text;
      // Wrapping can put a number with a full stop at the start of a line, but a list starts at 1.
      const isItem =
        BULLET.test(line.text) || (NUMBERED.test(line.text) && (inList || !above || /^1\D/.test(line.text)));
      inList ||= isItem;
      if (isItem || HEADING.test(line.text)) {
        const markerEnd = tokens[line.first].start + line.text.search(/\s/);
        for (let next = line.first + 1; tokens[next - 1].start < markerEnd; next++) breaks[next] = "afterMarker";
      }
      if (above === undefined) breaks[line.first] = "paragraph";
      else if (lineBreaks === "sentence" || isItem || standsAlone(line.text) || standsAlone(above)) {
        breaks[line.first] = "sentence";
      } else if (above.length + line.text.search(/\s|$/) < SHORT_LINE_SHARE * width) breaks[line.first] = "shortLine";
    });
  }
  return breaks;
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
