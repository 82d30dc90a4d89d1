// Summaries of forms, for comparing a candidate form with the examples.
import type { Notation } from "@espalier/lf";
import { type Expression, type Sample, sitesOf } from "../top-down/expression.ts";
import { isConjunction, isLexical } from "../top-down/rule.ts";
import { unitsOf } from "./context-vectors.ts";

export interface Outline {
  /**
   * A key that is equal for forms that differ only in their names, their free text and the order of their conjuncts.
   */
  readonly template: string;
  readonly symbols: readonly string[];
  /** The positions of the words that the form takes as names or as free text. */
  readonly copied: readonly number[];
}

export interface ExampleOutline extends Omit<Outline, "copied"> {
  readonly lesson: number;
  /** The example's utterance, as its key in `ContextVectors`. */
  readonly text: string;
  /** For each word of `text`, the symbols that it expresses, or null if it is copied as a name or free text. */
  readonly cues: readonly (readonly string[] | null)[];
}

function templateOf({ rule, children }: Expression): string {
  const parts = children.map(templateOf);
  return `(${[rule.key, ...(isConjunction(rule) ? parts.sort() : parts)].join("\t")})`;
}

export function outlineOf({ words, root }: Sample, { quotesUtterance }: Notation): Outline {
  const sites = sitesOf(root);
  const rules = sites.map(({ node }) => node.rule);
  // A TOP form copies every word, but only the words inside a slot count as free text.
  const copies = sites.filter(({ node, parent }) => node.pointer && !(quotesUtterance && !parent?.parent));
  const symbols = rules.filter(isLexical).map(({ head }) => head);
  return {
    template: quotesUtterance ? symbols.toSorted().join("\t") : templateOf(root),
    symbols: [...new Set(symbols)],
    copied: copies.flatMap(({ node }) => node.cues.map((word) => words.indexOf(word))),
  };
}

export function exampleOutlineOf(sample: Sample, lesson: number, notation: Notation): ExampleOutline {
  const { words, root } = sample;
  const { copied, ...outline } = outlineOf(sample, notation);
  const { units, unitOf } = unitsOf(words);
  const cues: (string[] | null)[] = units.map(() => []);
  for (const { node } of sitesOf(root).filter(({ node }) => isLexical(node.rule))) {
    for (const word of node.cues) cues[unitOf[words.indexOf(word)]]?.push(node.rule.head);
  }
  for (const word of copied) cues[unitOf[word]] = null;
  return { ...outline, lesson, text: units.join(" "), cues };
}
