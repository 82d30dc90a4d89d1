import type { Lexicon } from "./lexicon.ts";
import { type Literal, type LiteralRule, readLiteral, readQuantity, spellLiteral } from "./literals.ts";
import { extendPhrase, type Tokens } from "./phrases.ts";
import type { Candidate } from "./word.ts";

/** A run of tokens that is read as one word. */
export interface Segment {
  readonly start: number;
  /** The index after its last token. */
  readonly end: number;
  readonly kind: "word" | "name" | "marker" | Literal["kind"];
  readonly phrase: string;
  readonly candidates: readonly Candidate[];
}

/** The lexicon and rules with which an utterance's names and literals are found. */
export interface Recogniser {
  readonly lexicon: Lexicon;
  readonly literals: readonly LiteralRule[];
  /** Whether the examples have markers, such as `city0`, in place of names. */
  readonly markers: boolean;
}

export const MARKER = /^(\p{L}[\p{L}_]*)\d$/u;

/** Splits tokens from the left, each time at the longest name or literal. */
export function segment(tokens: Tokens, recogniser: Recogniser): Segment[] {
  const segments: Segment[] = [];
  for (let start = 0; start < tokens.folded.length; start = segments[segments.length - 1].end) {
    segments.push(segmentAt(tokens, start, recogniser));
  }
  return segments;
}

function segmentAt(tokens: Tokens, start: number, { lexicon, literals, markers }: Recogniser): Segment {
  const { folded } = tokens;
  const name = lexicon.match(folded, start);
  const marker = markers && !name ? MARKER.exec(folded[start]) : null;
  if (marker) {
    const candidates = [{ constant: tokens.tokens[start].text, type: marker[1] }];
    return { start, end: start + 1, kind: "marker", phrase: marker[0], candidates };
  }
  const quotes = literals.some(({ kind }) => kind === "quotation");
  const literal = quotes ? readLiteral(tokens, start) : readQuantity(folded, start);
  if (name && name.end > (literal?.end ?? 0)) return { start, kind: "name", ...name };

  const end = literal?.end ?? start + 1;
  const spelt = literal ? spellLiteral(literal, literals) : [];
  const named = name?.end === end ? name.candidates : [];
  // A listed name in quotes is read as the name. A number that is also a listed name is read first as a number.
  if (name && named.length > 0 && literal?.kind === "quotation") {
    return { start, kind: "name", ...name, candidates: preferring(named, spelt) };
  }
  const phrase = folded.slice(start, end).reduce(extendPhrase, "");
  return { start, end, kind: literal?.kind ?? "word", phrase, candidates: preferring(spelt, named) };
}

function preferring(first: readonly Candidate[], rest: readonly Candidate[]): Candidate[] {
  return [...first, ...rest.filter(({ type }) => first.every((other) => other.type !== type))];
}
