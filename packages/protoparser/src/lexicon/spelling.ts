import type { Notation } from "@espalier/lf";
import { stem } from "@espalier/text";
import type { Word } from "../names/word.ts";

/** How many words of a symbol's name are encoded. A longer name is really a piece of text. */
const LONGEST_NAME = 8;

/** The words in a symbol's name: `departure` and `time` in `departure_time:i` and `departureTime`. */
export function piecesOf(label: string, notation: Notation): string[] {
  const spaced = notation.symbol(label).name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
}

/** A symbol's name as an utterance, for the encoder to read. */
export function nameWordsOf(label: string, { notation }: { readonly notation: Notation }): Word[] {
  const pieces = piecesOf(notation.quotesUtterance ? label.replace(/^\w+:/, "") : label, notation);
  return pieces
    .slice(0, LONGEST_NAME)
    .map((text) => ({ text, start: 0, end: text.length, key: stem(text), names: [] }));
}

/** Whether a stemmed word is one of those in a symbol's name. */
export function spells(key: string, label: string, notation: Notation): boolean {
  return piecesOf(label, notation).map(stem).includes(key);
}

/** Whether one string is a prefix of the other, and the shorter has at least `letters` letters. */
export function spelledAlike(a: string, b: string, letters: number): boolean {
  return Math.min(a.length, b.length) >= letters && (a.startsWith(b) || b.startsWith(a));
}
