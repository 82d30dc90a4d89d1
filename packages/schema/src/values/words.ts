// Cuts questions and stored values into words that compare equal whatever their letter case and accents.

export interface Word {
  /** The word without case or accents, as `fold` gives it. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/**
 * Matches one word. A symbol is a word, so that "A+" differs from "A". So is each Chinese character, since Chinese has
 * no spaces.
 */
const WORD = /[\p{S}\p{sc=Han}]|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu;
const NOT_ASCII = /\P{ASCII}/u;
const ACCENT = /(?=\p{Mn})\p{Diacritic}/gu;
/** Plain equivalents for the characters that Unicode normalisation does not decompose. */
const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ħ: "h", æ: "ae", œ: "oe", ς: "σ", "’": "'" };
const ODD_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/** Removes case and accents: "Straße" and "STRASSE" both give "strasse", and "Ölz" gives "olz". */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  const bare = text.normalize("NFKD").replace(ACCENT, "");
  return bare
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(ODD_LETTER, (letter) => PLAIN_LETTERS[letter]);
}

/** Normalises case, accents and spacing. Texts with the same result count as spellings of one value. */
export const foldSpelling = (text: string) => fold(text).trim().replace(/\s+/g, " ");

export const wordsIn = (text: string): Word[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    text: fold(word),
    start: index,
    end: index + word.length,
  }));

const ASCII_WORD = /[$+<=>^`|~]|[a-z\d]+/g;

/** The words of a text, without case or accents. It is quicker than `wordsIn`, which also gives their positions. */
export const foldedWords = (text: string): string[] =>
  NOT_ASCII.test(text) ? (text.match(WORD) ?? []).map(fold) : (text.toLowerCase().match(ASCII_WORD) ?? []);

const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/**
 * The FNV-1a hash of a text. Pass the hash of a prefix as `before` to get the hash of the prefix and the text joined.
 */
export function hashOf(text: string, before = FNV_BASIS): number {
  let hash = before;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash;
}

/** The lower-case code of each ASCII character, or 0 for one that is never part of a word. */
const FOLDED_ASCII = Uint8Array.from({ length: 128 }, (_, code) =>
  (foldedWords(String.fromCharCode(code))[0] ?? "\0").charCodeAt(0),
);

/** The hash of a text's words run together, so that "AC/DC" and "acdc" have the same one. */
export function hashOfWords(text: string): number {
  let hash = FNV_BASIS;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 127) return hashOf(foldedWords(text).join(""));
    if (FOLDED_ASCII[code]) hash = Math.imul(hash ^ FOLDED_ASCII[code], FNV_PRIME);
  }
  return hash;
}
