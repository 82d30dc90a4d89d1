/** Rewrites `\w`, `\d`, `\s`, `\b` and POSIX classes, which are ASCII-only in RE2, as Unicode's TR 18 defines them. */

const LETTERS = "\\p{L}\\p{M}\\p{Nl}";
const WORD = `${LETTERS}\\p{Nd}\\p{Pc}\u200C\u200D`;
const SPACE = "\t-\r\u0085\\p{Z}";

/** The Unicode members of each named class, written to go inside `[…]` in both JavaScript and RE2. */
const CLASSES: Readonly<Record<string, string>> = {
  w: WORD,
  d: "\\p{Nd}",
  s: SPACE,
  word: WORD,
  digit: "\\p{Nd}",
  space: SPACE,
  blank: "\t\\p{Zs}",
  alpha: LETTERS,
  alnum: `${LETTERS}\\p{Nd}`,
  upper: "\\p{Lu}",
  lower: "\\p{Ll}",
  punct: "\\p{P}$+<=>^`|~",
  cntrl: "\\p{Cc}",
  graph: "\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}\\p{Cf}\\p{Co}",
  print: "\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}\\p{Cf}\\p{Co}\\p{Zs}",
};

/** Matches one token of a regular expression: `\Q…\E`, a class, an escape, a `(?…` opening, `{m,n}` or a character. */
const TOKEN =
  /\\Q.*?(?:\\E|$)|\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]\\])*\]|\\(?:[pPx]\{[^}]*\}|[pP].|x..|[0-7]{1,3}|.)|\(\?(?:P?<\w+>|[a-zA-Z-]*[:)])|\{\d+(?:,\d*)?\}|./gsu;

/** Matches the tokens that consume no character, such as brackets, anchors and repetition operators. */
const EMPTY_WIDTH = /^(?:[()|^$*+?]|\\[bBAz]|\(\?.+|\{.+)$/;

function widen(token: string): string {
  const shorthand = /^\\([wds])$/i.exec(token)?.[1];
  if (shorthand) return `[${shorthand < "a" ? "^" : ""}${CLASSES[shorthand.toLowerCase()]}]`;
  if (token[0] !== "[") return token;
  return token.replace(/\[:(\^?)([a-z]+):\]|\\(.)/gs, (item, not, name, letter) => {
    const key = name ?? letter.toLowerCase();
    if (!Object.hasOwn(CLASSES, key)) return item;
    return not || letter < "a" ? complementOf(CLASSES[key]) : CLASSES[key];
  });
}

const complements = new Map<string, string>();

/** The complement of a class, as ranges of code points. It is needed inside `[…]`, where a part cannot be negated. */
function complementOf(members: string): string {
  if (complements.has(members)) return complements.get(members) as string;
  const member = new RegExp(`[${members}]`, "u");
  let ranges = "";
  for (let point = 0, start = 0; point <= 0x110000; point++) {
    if (point < 0x110000 && !member.test(String.fromCodePoint(point))) continue;
    if (start < point) ranges += `\\x{${start.toString(16)}}-\\x{${(point - 1).toString(16)}}`;
    start = point + 1;
  }
  complements.set(members, ranges);
  return ranges;
}

export interface UnicodeRegex {
  readonly source: string;
  /** Transforms a value before the expression is run on it. It is set only if the expression has `\b` or `\B`. */
  readonly prepare?: (value: string) => string;
}

/**
 * Rewrites an expression to use Unicode classes. RE2 has no look-around to build a Unicode `\b` from. So if `\b` is
 * used, each character of the value is wrapped in ASCII markers: "a" for a word character, and otherwise a space. The
 * rewritten expression skips the markers, and RE2's own `\b` sees them.
 */
export function withUnicodeClasses(source: string): UnicodeRegex {
  const tokens = source.match(TOKEN) ?? [];
  if (!tokens.some((token) => /^\\b$/i.test(token))) return { source: tokens.map(widen).join("") };
  const between = (atom: string) => `(?:[a ]${atom}[a ])`;
  const marked = tokens.map((token) => {
    if (!token.startsWith("\\Q")) return EMPTY_WIDTH.test(token) ? token : between(widen(token));
    return Array.from(token.slice(2).replace(/\\E$/, ""), (character) => between(`\\Q${character}\\E`)).join("");
  });
  const character = new RegExp(`([${WORD}])|.`, "gsu");
  return {
    source: marked.join(""),
    prepare: (value) => value.replace(character, (any, ofWord) => (ofWord ? `a${any}a` : ` ${any} `)),
  };
}
