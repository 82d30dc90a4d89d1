// Moods are kinds of sentence that differ only in function words, such as yes-or-no questions. A network that has seen
// no example of a mood ignores those words, so the mood is checked separately. Saved parsers store these moods.

import type { Term } from "@espalier/lf";
import { findFillers, fold } from "@espalier/text";
import { AUXILIARIES } from "@espalier/text/word-classes";
import type { Word } from "../../names/index.ts";
import { getOrCreate } from "../../tally.ts";

export type Mood = "yes-or-no" | "twofold" | "names only";

export const MOOD_OBJECTIONS: Readonly<Record<Mood, string>> = {
  "yes-or-no": "this asks for yes or no, and no example of that has a form like the best one",
  twofold: "this asks two things, and no example does so with a form like the best one; ask one at a time",
  "names only": "this names something, and does not say what is asked of it",
};

/** Matches the start of a yes-or-no question, but not "do you" or "is there", which open requests of any kind. */
const YES_OR_NO = new RegExp(String.raw`^(?:${AUXILIARIES.join("|")}) (?!(?:i|we|you|there|any|it possible)\b)`);
const ASKS_AGAIN = / and (?:(?:by|in|at|on|to|from|for|with) )?(?:what|which|who|whom|whose|when|where|how)\b/;
/** Matches a relative pronoun. After one, "and which" continues the description and is not a second question. */
const RELATIVE = /\s(?:that|which|who|whose|where)\b/;

export function moodOf(words: readonly Word[]): Mood | undefined {
  const spelt = words.map(({ text, names }) => (names.length > 0 ? "_" : fold(text)));
  if (spelt.includes("_") && spelt.every((word) => /^(?:_|the|and|or)$/.test(word))) return "names only";
  const text = spelt.join(" ");
  const again = text.search(ASKS_AGAIN);
  const opening = findFillers(spelt).indexOf(false);
  if (again >= 0 && !RELATIVE.test(text.slice(spelt.slice(0, opening).join(" ").length, again))) return "twofold";
  return YES_OR_NO.test(text) ? "yes-or-no" : undefined;
}

/** The label of a form's outermost binder, or "". It shows the type of the answer: a list, a count or a truth value. */
export const outlineOf = ({ role, label }: Term): string => (role === "binder" ? label : "");

/** For each mood in the examples, such as yes-or-no, the outermost binders of the forms that have that mood. */
export type MoodsJSON = readonly (readonly [mood: Mood, outlines: readonly string[]])[];

export function gatherMoods(examples: readonly { readonly words: readonly Word[]; readonly term: Term }[]): MoodsJSON {
  const moods = new Map<Mood, Set<string>>();
  for (const { words, term } of examples) {
    const mood = moodOf(words);
    if (mood) getOrCreate(moods, mood, () => new Set()).add(outlineOf(term));
  }
  return [...moods].map(([mood, outlines]) => [mood, [...outlines]]);
}
