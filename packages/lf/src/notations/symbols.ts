import type { NotationSpec, SymbolParts } from "../notation.ts";
import type { Role } from "../term.ts";

// Matches `name:type`. A type starts with a letter, "<" or "_", so that `10:30` has none.
const TYPED = /^(".*"|'.*'|[^"'].*?):([\p{L}<_][^"']*)$/su;
const QUOTED = /^(["'])(.*)\1$/s;

export function splitSymbol(label: string): SymbolParts {
  const [, written = label, type] = TYPED.exec(label) ?? [];
  const [, mark, inner] = QUOTED.exec(written) ?? [];
  const name = mark ? inner.replace(new RegExp(`\\\\(.)|${mark}(${mark})`, "gs"), "$1$2") : written;
  return type === undefined ? { name } : { name, type };
}

const CURLY_STRING = "“[^“”\"]*”|‘[^‘']*?’(?![a-zA-Z])";

/** Replaces a word processor's curly quotes around strings. Text inside straight quotes is left as it is. */
export function straightenQuotes(text: string, tokens: RegExp): string {
  if (!/[“‘]/.test(text)) return text;
  return text.replace(new RegExp(`(${CURLY_STRING})|${tokens.source}`, tokens.flags), (token, curly?: string) => {
    const mark = token[0] === "“" ? '"' : "'";
    return curly ? mark + curly.slice(1, -1) + mark : token;
  });
}

export function quote(text: string, mark: '"' | "'"): string {
  return mark + text.replaceAll("\\", "\\\\").replaceAll(mark, `\\${mark}`) + mark;
}

/** The name of an operator, without the type, case or leading underscore that some corpora give it. */
export function operatorName(label: string): string {
  return splitSymbol(label).name.toLowerCase().replace(/^_/, "");
}

const CONNECTIVES: ReadonlyMap<string, Role> = new Map([
  ["and", "and"],
  ["or", "or"],
  ["not", "not"],
]);

export function connectiveOf(label: string): Role | undefined {
  return CONNECTIVES.get(operatorName(label));
}

/** Detects whether most of the forms put a space after an opening bracket. */
export function spacingOf(texts: readonly string[]): Pick<NotationSpec, "spaced"> {
  const bracketed = texts.filter((text) => text.includes("("));
  return { spaced: 2 * bracketed.filter((text) => text.includes("( ")).length > bracketed.length };
}
