// Finds the run of words that expresses a subtree, so that the two can be cut out and moved together.
import type { Word } from "../names/index.ts";

import { cuesUnder, type Expression, freeVariables, mapNodes, type Sample, type Site } from "../top-down/expression.ts";
import { isConjunction } from "../top-down/rule.ts";

/** Positions `start` up to, but not including, `end`. */
export interface Phrase {
  readonly start: number;
  readonly end: number;
  /** How many words just before the phrase, such as "that" or "with a", express no other node of the form. */
  readonly slack: number;
}

/** The run of words that expresses a subtree. Undefined if it has no words, or another node's words lie among them. */
export function phraseOf({ words, root }: Sample, node: Expression): Phrase | undefined {
  const positions = cuesUnder(node).map((word) => words.indexOf(word));
  if (positions.length === 0) return undefined;
  const foreign = new Set<Word>();
  const glue = new Set<Word>();
  const visit = (each: Expression, isInside: boolean) => {
    for (const word of isInside ? each.glue : each.cues) (isInside ? glue : foreign).add(word);
    for (const child of each.children) visit(child, isInside || child === node);
  };
  visit(root, root === node);

  let [start, end] = [Math.min(...positions), Math.max(...positions) + 1];
  if (words.slice(start, end).some((word) => foreign.has(word))) return undefined;
  const isOwn = (word: Word | undefined) => word !== undefined && glue.has(word) && !foreign.has(word);
  while (isOwn(words[start - 1])) start--;
  while (isOwn(words[end])) end++;
  let slack = 0;
  while (start - slack > 0 && !foreign.has(words[start - slack - 1])) slack++;
  return { start, end, slack };
}

/** Copies a subtree and the words from `start` to `end`. The words are new objects, so one utterance can hold both. */
export function cutOut(sample: Sample, node: Expression, start: number, end: number): Sample {
  const copies = new Map(sample.words.slice(start, end).map((word) => [word, { ...word }]));
  const copied = (words: readonly Word[]) => words.flatMap((word) => copies.get(word) ?? []);
  const root = mapNodes(node, (each) => ({
    ...each,
    pointer: each.pointer && copies.get(each.pointer),
    cues: copied(each.cues),
    glue: copied(each.glue),
  }));
  return { words: [...copies.values()], root };
}

export const isConjunct = ({ parent }: Site) => parent !== undefined && isConjunction(parent.node.rule);

export const conjunctsOf = (node: Expression) => (isConjunction(node.rule) ? node.children : [node]);

/** The variable that the conjuncts at a site describe. */
export function subjectAt({ node, depth }: Site): string {
  return depth > 0 ? "0" : freeVariables(conjunctsOf(node)[0]).split(",")[0];
}
