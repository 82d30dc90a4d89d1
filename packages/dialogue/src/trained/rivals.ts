import { treeKey } from "@espalier/lf";
import { tooUnsure } from "@espalier/protoparser";
import type { TreeParse } from "./tree-parse.ts";

/** One of several competing interpretations of a sentence. */
export interface Rival {
  readonly parse: TreeParse;
  readonly score: number;
}

const MAX_ALTERNATIVES = 4;
/** The share of the total score that the best interpretation needs. Below it, the sentence is ambiguous. */
export const CLEAR_SHARE = 0.6;

/**
 * Picks the interpretation with the highest score, and multiplies its confidence by its share of the total. The other
 * interpretations' forms become its alternatives.
 */
export function bestOf<T extends Rival>(rivals: readonly T[]): T & { readonly share: number } {
  const distinct = distinctBy(
    rivals.toSorted((a, b) => b.score - a.score),
    ({ parse }) => parse.form && treeKey(parse.form),
  );
  const total = distinct.reduce((sum, { score }) => sum + score, 0);
  const shareOf = ({ score }: Rival) => (total > 0 ? score / total : 0);
  const [first, ...others] = distinct.flatMap((rival) => scaled(rival.parse, shareOf(rival)).alternatives);
  const ranked = first ? [first, ...others.sort((a, b) => b.confidence - a.confidence)] : [];
  const alternatives = distinctBy(ranked, ({ form }) => treeKey(form)).slice(0, MAX_ALTERNATIVES);
  const [best] = distinct;
  return { ...best, share: shareOf(best), parse: { ...scaled(best.parse, shareOf(best)), alternatives } };
}

export function scaled(parse: TreeParse, factor: number): TreeParse {
  const scale = (confidence: number) => Number((confidence * factor).toFixed(3));
  const alternatives = parse.alternatives.map(({ form, confidence }) => ({ form, confidence: scale(confidence) }));
  return { ...parse, confidence: scale(parse.confidence), alternatives };
}

/** Turns a parse into an abstention if its confidence is below the minimum. */
export function heldTo(parse: TreeParse, minConfidence: number): TreeParse {
  if (parse.form === null || parse.confidence >= minConfidence) return parse;
  return { ...parse, form: null, ...tooUnsure(parse.confidence, minConfidence) };
}

/** The first item with each key. */
export function distinctBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  const seen = new Set<unknown>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}
