import type { Parse } from "@espalier/protoparser";
import type { Usage } from "./usage.ts";

const CONTINUATION = /^(?:(?:and|or|but),? )?(?:(?:what|how) about|and)\s+(?:the\s+)?$/i;
/** In "those moons that orbit Mars", the clause says which. */
const DEMONSTRATIVE =
  /(?:\b(\w+)\s+)?\b((?:that|those|these)\s+(\w+))\b(?!\s+(?:that|which|who|whose|with|in|\w+ing)\b)/gi;

/** Why a sentence leans on an earlier turn in a way that is not resolved. Read alone, it would ask something else. */
export function unresolvableIn(text: string, { mentions, links }: Parse, usage: () => Usage): string | undefined {
  const [name] = mentions;
  if (name && CONTINUATION.test(text.slice(0, name.start)) && !/[\p{L}\p{N}]/u.test(text.slice(name.end))) {
    return `this does not say what is asked of "${name.text}"; ask the whole question`;
  }
  const isNoun = (word: string) => links.some(({ symbol, words }) => words.includes(word) && usage().isNoun(symbol));
  // After a noun, "that" opens a clause.
  const found = [...text.matchAll(DEMONSTRATIVE)].find(([, before, , after]) => isNoun(after) && !isNoun(before));
  return found && `"${found[2]}" points at an earlier turn; use a name or a pronoun`;
}
