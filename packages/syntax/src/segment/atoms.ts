import { plainPunctuation, shapeOf } from "../characters.ts";
import { hashOf } from "./hash.ts";

/** A piece of text that the tokeniser never splits. `folded`, `shape` and `kind` are hashes. */
export interface Atom {
  readonly length: number;
  /** The hash of the text in lower case, with ASCII punctuation. */
  readonly folded: number;
  readonly lastLetter: number;
  readonly shape: number;
  /** The hash of a coarser shape, which ignores letter case and length. */
  readonly kind: number;
  /** Whether it is one letter of a script that is written without spaces. */
  readonly unspaced: boolean;
}

const UNSPACED_SCRIPTS = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"];
const UNSPACED = `[ー${UNSPACED_SCRIPTS.map((script) => String.raw`\p{sc=${script}}`).join("")}]`;
const URL = String.raw`(?:[a-zA-Z]{3,8}://|www\.)(?:[^<>"“”()\[\]\x60。，、]|\([^()]*\))+(?<![.,;:!?'’*…])`;
const EMAIL = String.raw`\w[\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+`;
/** Matches the rest of a grapheme after its first character: marks, skin tones, flag tags and joined emoji. */
const EXTENSION = String.raw`(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}?)*`;
const LETTERS = String.raw`(?:(?!${UNSPACED})\p{L}[\p{M}\u00ad\u200c\u200d]*)+`;
const ATOM = new RegExp(
  String.raw`(${URL}|${EMAIL})|(?:(${UNSPACED})|${LETTERS}|\p{N}+|\p{RI}{2}|[^])${EXTENSION}`,
  "gu",
);
/** A simpler `ATOM` for ASCII without URLs or emails, which is most text. It saves the time of compiling `ATOM`. */
const ASCII_ATOM = /[a-zA-Z]+|\d+|./g;
const NEEDS_FULL_PATTERN = /[^ -~]|@|:\/\/|www\./;

/** Cuts text without spaces into atoms: URLs, email addresses, runs of letters, runs of digits and single graphemes. */
export function atomsOf(run: string): Atom[] {
  const atoms: Atom[] = [];
  const pattern = NEEDS_FULL_PATTERN.test(run) ? ATOM : ASCII_ATOM;
  for (let match = pattern.exec(run); match; match = pattern.exec(run)) {
    const [text, address, unspaced] = match;
    const plain = plainPunctuation(text);
    const shape = address ? "address" : unspaced ? scriptOf(unspaced) : shapeOf(plain);
    const folded = plain.toLowerCase();
    atoms.push({
      length: text.length,
      folded: hashOf(folded),
      lastLetter: folded.charCodeAt(folded.length - 1),
      shape: hashOf(shape),
      kind: hashOf(address || unspaced ? shape : shape[0].toLowerCase()),
      unspaced: unspaced !== undefined,
    });
  }
  return atoms;
}

function scriptOf(letter: string): string {
  if (/\p{sc=Hiragana}/u.test(letter)) return "hiragana";
  return /[ー\p{sc=Katakana}]/u.test(letter) ? "katakana" : "unspaced";
}
