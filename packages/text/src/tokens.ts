/** A piece of a text. Offsets are in UTF-16 units, and `end` is exclusive. */
export interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
const CLITIC = `(?:n['’]t|['’](?:s|d|m|ll|re|ve))(?!${LETTER})`;
const TOKEN = new RegExp(
  [
    `(?<=${LETTER})${CLITIC}`,
    // Initials: "a.m.", "U.S."
    String.raw`\p{L}(?:\.\p{L}(?!${LETTER}))+\.?`,
    // A number with its sign, separators and any unit: "-1,200.5km", "5:30pm"
    String.raw`(?:(?<![^\s(=<>])[-−])?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?<!\S)(?=\.\d))(?:[.:]\d+)*(?:[eE][-+]\d+)?${LETTER}*`,
    // A word, with its inner apostrophes and the signs of "c++" and "c#"
    String.raw`${LETTER}(?:(?!${CLITIC})(?:${LETTER}|['’](?=\p{L})))*(?:(?:\+\+|#)(?!${LETTER}))?`,
    String.raw`[<>!]=|[^\s\p{Cf}]`,
  ].join("|"),
  "giu",
);

/** Splits English into words, numbers, clitics and single marks. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: piece, index } of text.matchAll(TOKEN)) {
    tokens.push({ text: piece, start: index, end: index + piece.length });
  }
  return tokens;
}

/** Whether a token only punctuates. Signs that stand for words, such as "$", "%" and "<", do not. */
export function isPunctuation(token: string): boolean {
  return /^(?![%&#@])[\p{P}`´^~|]$/u.test(token);
}
