import { MAX_UTTERANCE_LENGTH } from "@espalier/lf";
import type { SyntaxParser } from "@espalier/syntax";

interface Span {
  readonly start: number;
  readonly end: number;
}

const STOP = /[.?!…]["'”’)]*\s+(?=\S)/g;
/** Matches a list number such as "1." or "(1)", which the parser would otherwise take as part of the question. */
const LIST_NUMBER = /^\(?\d+[.)]\s+/;

/**
 * Splits a line into sentences at end punctuation outside any name ("St. Louis"). A full stop may also end an
 * abbreviation, so the syntax model must confirm those splits.
 */
export async function splitLine(
  line: string,
  namesIn: (text: string) => readonly Span[] | Promise<readonly Span[]>,
  syntax: () => Promise<SyntaxParser>,
): Promise<string[]> {
  const text = line.trim().replace(LIST_NUMBER, "");
  if (text.length > MAX_UTTERANCE_LENGTH) return [text];
  const stops = [...text.matchAll(STOP)];
  const words = stops.length > 0 ? await namesIn(text) : [];
  const inner = words.flatMap(({ start, end }) =>
    [...text.slice(start, end).matchAll(STOP)].map(({ index }) => start + index),
  );
  const withinNames = new Set(inner);
  const free = stops.filter(({ index }) => !withinNames.has(index));
  const isDoubtful = (stop: string) => stop.startsWith(".");
  const sentences = free.some(([stop]) => isDoubtful(stop)) ? (await syntax()).parse(text) : [];
  const starts = new Set(sentences.map(({ spans }) => spans?.[0].start));
  const cuts = free.flatMap(({ index, 0: stop }) =>
    !isDoubtful(stop) || starts.has(index + stop.length) ? index + stop.length : [],
  );
  return [0, ...cuts].map((start, at) => text.slice(start, cuts[at]).trim()).filter(Boolean);
}
