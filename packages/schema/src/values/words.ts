// Cuts questions and stored values into words that compare equal whatever their letter case and accents.

export interface Word {
  /** Folded. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A symbol is a word, so that "A+" is not "A". So is a Chinese character, since no spaces part them. */
const WORD = /[\p{S}\p{sc=Han}]|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu;
const NOT_ASCII = /\P{ASCII}/u;
const ACCENT = /(?=\p{Mn})\p{Diacritic}/gu;
/** The letters that Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ħ: "h", æ: "ae", œ: "oe", ς: "σ", "’": "'" };
const ODD_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/** "Straße" and "STRASSE" both give "strasse", and "Ölz" gives "olz". */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  const bare = text.normalize("NFKD").replace(ACCENT, "");
  return bare
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(ODD_LETTER, (letter) => PLAIN_LETTERS[letter]);
}

/** Two texts are spellings of one value if this is the same for both. */
export const foldSpelling = (text: string) => fold(text).trim().replace(/\s+/g, " ");

export const wordsIn = (text: string): Word[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    text: fold(word),
    start: index,
    end: index + word.length,
  }));

const ASCII_WORD = /[$+<=>^`|~]|[a-z\d]+/g;

/** The texts of `wordsIn`, but quicker. */
export const foldedWords = (text: string): string[] =>
  NOT_ASCII.test(text) ? (text.match(WORD) ?? []).map(fold) : (text.toLowerCase().match(ASCII_WORD) ?? []);

const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** FNV-1a. Given the hash of what comes before, it gives the hash of both together. */
export function hashOf(text: string, before = FNV_BASIS): number {
  let hash = before;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash;
}

/** What each ASCII character folds to, or 0 if it is in no word. */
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
