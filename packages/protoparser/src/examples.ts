// Checks and merges the examples that a parser learns from.
import { formatPlace, InputError } from "@espalier/io";
import { equivalent, type Notation, nodesOf, type ParsedExample } from "@espalier/lf";
import { MAX_WORDS } from "./confidence/index.ts";
import type { Word } from "./names/index.ts";
import { MAX_ACTIONS, type Pair } from "./system.ts";

export interface LessonExample extends ParsedExample {
  readonly lesson: number;
}

/** Equal for utterances that differ only in case, punctuation or inflection. */
export function utteranceKey(words: readonly Word[]): string {
  return words.map(({ key, names }) => names[0]?.constant ?? key).join(" ");
}

/** Refuses an example that the parser could never give back. */
export function checkExample({ utterance, file, line }: ParsedExample, { words, term }: Pair): void {
  const refuse = (problem: string, remedy: string) =>
    new InputError(problem, { file, line, excerpt: utterance, remedy });
  if (words.length === 0) throw refuse("this utterance has no words.", "Write the utterance, or remove the example.");
  if (words.length > MAX_WORDS) {
    throw refuse(`this utterance has ${words.length} words, and the limit is ${MAX_WORDS}.`, "Shorten it.");
  }
  const nodes = nodesOf(term).length;
  if (nodes > MAX_ACTIONS / 2)
    throw refuse(`this form has ${nodes} nodes, and the limit is ${MAX_ACTIONS / 2}.`, "Shorten it.");
}

/**
 * The indices of the examples that the newest lesson overrules, by giving their utterance another form.
 * `onWarning` hears of each.
 */
export function overruled(
  examples: readonly LessonExample[],
  pairs: readonly Pair[],
  notation: Notation,
  onWarning?: (message: string) => void,
): Set<number> {
  const lesson = examples.at(-1)?.lesson;
  const keys = pairs.map(({ words }) => utteranceKey(words));
  const newest = new Map(
    examples.flatMap((example, index) => (example.lesson === lesson ? [[keys[index], example]] : [])),
  );
  const losers = new Set<number>();
  const warnings = new Set<string>();
  for (const [index, { form }] of examples.entries()) {
    const winner = newest.get(keys[index]);
    if (!winner || equivalent(form, winner.form, notation)) continue;
    losers.add(index);
    const change = `"${winner.utterance}" now means ${notation.print(winner.form)}, and no longer ${notation.print(form)}`;
    warnings.add([formatPlace(winner), change].filter(Boolean).join(": "));
  }
  for (const warning of warnings) onWarning?.(warning);
  return losers;
}
