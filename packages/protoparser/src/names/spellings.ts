// Free text, such as a reminder's wording, is copied into a form from any run of words.
import type { Notation } from "@espalier/lf";
import type { Word } from "./word.ts";

/** The pattern that copies words as they were typed, with no quotes or type around them. */
export const VERBATIM = "{text}";

/** The pattern of a free-text constant, with `{text}` or `{lower}` where the words go, such as `"{lower}":title`. */
export function spellingOf(constant: string, notation: Notation): string {
  const { name, type } = notation.symbol(constant);
  const mark = constant[0];
  return `${mark}${name === name.toLowerCase() ? "{lower}" : VERBATIM}${mark}${type ? `:${type}` : ""}`;
}

export function spell(spelling: string, words: readonly Word[]): string {
  const text = words
    .map((word, index) => (index > 0 && words[index - 1].end !== word.start ? " " : "") + word.text)
    .join("");
  const [mark] = spelling;
  const escaped = spelling === VERBATIM ? text : text.replaceAll("\\", "\\\\").replaceAll(mark, `\\${mark}`);
  return spelling.replace(/\{(?:text|lower)\}/, (slot) => (slot === VERBATIM ? escaped : escaped.toLowerCase()));
}
