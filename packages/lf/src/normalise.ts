import type { ParsedExample } from "./examples.ts";
import { findIdioms } from "./idioms.ts";
import type { Notation } from "./notation.ts";
import { templateOf } from "./template.ts";
import { treeKey } from "./term.ts";
import { oracle } from "./transitions.ts";

export interface ShownTemplate {
  readonly utterance: string;
  readonly form: string;
  readonly template: string;
  readonly fillers: readonly string[];
}

/** Each example's template and what fills its slots, as text. */
export function showTemplates(examples: readonly ParsedExample[], notation: Notation): ShownTemplate[] {
  return examples.map(({ utterance, form }) => {
    const { template, fillers } = templateOf(notation.analyse(form));
    const labels = fillers.map(({ label }) => label);
    return { utterance, form: notation.print(form), template: notation.print(template), fillers: labels };
  });
}

export interface NormalisedTemplate extends ShownTemplate {
  /** The idioms (subtrees that a single action generates) in this template. */
  readonly idioms: readonly string[];
  readonly actions: readonly string[];
}

/** Gives each example's template and the actions that build it, with one action for each idiom of the whole set. */
export function normaliseTemplates(
  examples: readonly ParsedExample[],
  notation: Notation,
  threshold?: number,
): NormalisedTemplate[] {
  const terms = examples.map(({ form }) => notation.analyse(form));
  const idioms = findIdioms(
    terms.map((term) => templateOf(term).template),
    threshold,
  );
  return showTemplates(examples, notation).map((shown, index) => {
    const actions = oracle(terms[index], notation, { idioms }).map(({ action }) => action);
    const units = actions.flatMap((action) =>
      action.kind === "gen" && idioms.has(treeKey(action.unit)) ? action.unit : [],
    );
    return { ...shown, idioms: units.map(notation.print), actions: actions.map(({ key }) => key) };
  });
}
