// What comparing a form with the examples needs to know of each.
import type { Notation } from "@espalier/lf";
import { type Expression, type Sample, sitesOf } from "../top-down/expression.ts";
import { isConjunction, isLexical } from "../top-down/rule.ts";
import { unitsOf } from "./context-vectors.ts";

export interface Outline {
  /** Equal for forms that differ only in their names, their free text and the order of their conjuncts. */
  readonly template: string;
  readonly symbols: readonly string[];
  /** The positions of the words that the form takes as names or as free text. */
  readonly copied: readonly number[];
}

export interface ExampleOutline extends Omit<Outline, "copied"> {
  readonly lesson: number;
  /** As `ContextVectors` holds it. */
  readonly text: string;
  /** For each unit of the text, the symbols that it is a cue of; null, if it is copied. */
  readonly cues: readonly (readonly string[] | null)[];
}

function templateOf({ rule, children }: Expression): string {
  const parts = children.map(templateOf);
  return `(${[rule.key, ...(isConjunction(rule) ? parts.sort() : parts)].join("\t")})`;
}

export function outlineOf({ words, root }: Sample, { quotesUtterance }: Notation): Outline {
  const sites = sitesOf(root);
  const rules = sites.map(({ node }) => node.rule);
  // Brackets quote every word, but only those inside a slot are free.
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
