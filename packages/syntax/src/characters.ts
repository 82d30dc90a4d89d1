/** The characters that separate tokens, for use inside a regex's `[]`: white space, controls, zero-width space. */
export const SPACE = String.raw`\s\x00-\x1f\x7f-\x9f\u200b`;

const NOT_ASCII = /[^ -~]/;

const PLAIN_PUNCTUATION: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({ "'": "‘’‚´ʼ", '"': "“”„«»「」『』", ".": "。।۔", "?": "？؟", "!": "！", ",": "，、،" }).flatMap(
    ([plain, variants]) => [...variants].map((variant) => [variant, plain]),
  ),
);
const VARIANTS = new RegExp(`[${Object.keys(PLAIN_PUNCTUATION).join("")}]`, "g");

/** Replaces variant quotes, stops and commas with ASCII ones, so that models treat them alike. Keeps the length. */
export function plainPunctuation(text: string): string {
  return NOT_ASCII.test(text) ? text.replace(VARIANTS, (variant) => PLAIN_PUNCTUATION[variant]) : text;
}

/** Normalises a word form for look-up in a lexicon: lower case, with ASCII punctuation. */
export function foldForm(form: string): string {
  return plainPunctuation(form).toLowerCase();
}

/** Converts text to Unicode normal form C, which CoNLL-U requires. */
export function composed(text: string): string {
  return NOT_ASCII.test(text) ? text.normalize("NFC") : text;
}

/** A word's shape: the kind of each character, with runs cut to two. "Paris" gives `Xxx`, and "2024.1" `dd.d`. */
export function shapeOf(form: string): string {
  let shape = "";
  let previous = "";
  let run = 0;
  for (const character of form) {
    const kind = kindOf(character);
    run = kind === previous ? run + 1 : 1;
    if (run <= 2) shape += kind;
    previous = kind;
  }
  return shape;
}

function kindOf(character: string): string {
  if (character >= "a" && character <= "z") return "x";
  if (character >= "A" && character <= "Z") return "X";
  if (character >= "0" && character <= "9") return "d";
  if (character <= "~") return character;
  if (/\p{Lu}/u.test(character)) return "X";
  if (/[\p{L}\p{M}]/u.test(character)) return "x";
  return /\p{N}/u.test(character) ? "d" : character;
}
