// Checks and merges the examples that a parser learns from.
import type { Encoder } from "@espalier/encoder";
import { formatPlace, InputError } from "@espalier/io";
import { equivalent, type Notation, nodesOf, type ParsedExample } from "@espalier/lf";
import type { StoredExample } from "./model.ts";
import type { Word } from "./names/index.ts";
import { MAX_ACTIONS, type Pair } from "./system.ts";
import { unitsOf } from "./vectors/context-vectors.ts";

/** The most words that an utterance may have. A longer one is refused, never cut short. */
export const MAX_WORDS = 120;

export interface LessonExample extends ParsedExample {
  readonly lesson: number;
}

export function storedExample({ utterance, form, lesson }: LessonExample, notation: Notation): StoredExample {
  return { utterance, form: notation.print(form), lesson };
}

/** A key that is equal for utterances that differ only in case, punctuation or inflection. */
export function utteranceKey(words: readonly Word[]): string {
  return words.map(({ key, names }) => names[0]?.constant ?? key).join(" ");
}

/** If an utterance is too long, says which limit it exceeds, for an error message. */
export function excessOf(words: readonly Word[], encoder?: Encoder): string | undefined {
  if (words.length > MAX_WORDS) return `has ${words.length} words, and the limit is ${MAX_WORDS}`;
  if (!encoder || encoder.fits(unitsOf(words).units)) return undefined;
  return `has more than ${encoder.maxTokens} tokens, which is the encoder's limit`;
}

/** Throws if an example's utterance is empty or too long, or if its form is too large to decode. */
export function checkExample({ utterance, file, line }: ParsedExample, { words, term }: Pair, encoder?: Encoder): void {
  const refuse = (problem: string, remedy: string) =>
    new InputError(problem, { file, line, excerpt: utterance, remedy });
  if (words.length === 0) throw refuse("this utterance has no words.", "Write the utterance, or remove the example.");
  const excess = excessOf(words, encoder);
  if (excess) throw refuse(`this utterance ${excess}.`, "Shorten it.");
  const nodes = nodesOf(term).length;
  if (nodes > MAX_ACTIONS / 2)
    throw refuse(`this form has ${nodes} nodes, and the limit is ${MAX_ACTIONS / 2}.`, "Shorten it.");
}

/**
 * The indices of the examples that the newest lesson overrules, by giving their utterance another form. Each change is
 * reported to `onWarning`.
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
