// Carries a lesson that is kept as SQL over to the same question about other values.
//   "streak for Ana" taught as (sql "... {1}" "Ana");  "streak for bo"  ->  (sql "... {1}" "Bo")
import { leaf, literalType, type Tree } from "@espalier/lf";
import { fold, isPunctuation, readNumber, tokenise } from "@espalier/text";
import { NOTATION, textLeaf } from "./grounding.ts";
import type { Utterance } from "./lexicon.ts";

const wordsOf = (text: string) => tokenise(text).filter((token) => !isPunctuation(token.text));
const folded = (text: string) => wordsOf(text).map((token) => fold(token.text));

/** Undefined unless the question differs from the lesson's in one literal alone. */
export function withSlotFilled(form: Tree, taught: string, { text, named }: Utterance): Tree | undefined {
  const [old, tokens, words] = [folded(taught), wordsOf(text), folded(text)];
  const literals = form.children.slice(1);
  for (const literal of literals) {
    const own = folded(NOTATION.symbol(literal.label).name);
    const start = old.findIndex((_, at) => own.length > 0 && own.every((word, next) => old[at + next] === word));
    const end = words.length - (old.length - start - own.length);
    const isSame = [...words.slice(0, start), ...own, ...words.slice(end)].join(" ") === old.join(" ");
    if (start < 0 || end <= start || !isSame) continue;
    const isNumber = literalType(literal.label) === "number";
    // Of two equal numbers, one may be the SQL's own, such as the 1 of LIMIT 1.
    if (isNumber && literals.filter(({ label }) => label === literal.label).length > 1) return undefined;
    const number = readNumber(words, start);
    const value = named.find(
      (match) => match.kind === "exact" && match.start === tokens[start].start && match.end === tokens[end - 1].end,
    );
    const filler = isNumber ? number?.end === end && leaf(number.digits) : value && textLeaf(value.values[0]);
    if (filler)
      return {
        ...form,
        children: form.children.map((child, at) => (at > 0 && child.label === literal.label ? filler : child)),
      };
  }
  return undefined;
}
