import type { Budget } from "../budget.ts";
import { NONE } from "../store/derive.ts";
import type { Segment } from "../store/segment.ts";
import { stepFrom, type TreeShape } from "../store/steps.ts";
import { featureReader, labelFeature } from "./features.ts";
import type { SizeMeasure } from "./syntax.ts";

/** The relations whose dependents are left out of their head's `constituent_size`. */
const LOOSE_RELATIONS = [
  "punct",
  "discourse",
  "vocative",
  "parataxis",
  "conj",
  "appos",
  "orphan",
  "list",
  "reparandum",
];

const STEPS_PER_WORD = 20;

/** Returns a function that measures a node's subtree. Punctuation, and anything below it, does not count. */
export function sizeReader(measure: SizeMeasure, segment: Segment, budget: Budget): (top: number) => number {
  if (segment.kind !== "dependency" && measure !== "height") {
    const { firstWord, lastWord } = segment.wordSpans;
    return (top) => lastWord[top] - firstWord[top] + 1;
  }
  const { firstChild, nextSibling } = segment.childSteps;
  const relationAt = featureReader(segment, labelFeature("deprel", "1"));
  const leftOut = measure === "constituent_size" ? LOOSE_RELATIONS : ["punct"];
  return (top) => {
    // Maps each word of the subtree to its depth, from 1, or to 0 for punctuation. The loop visits new entries too.
    const levels = new Map([[top, 1]]);
    let [size, height] = [0, 0];
    for (const [row, level] of levels) {
      size += Math.sign(level);
      height = Math.max(height, level);
      for (let child = stepFrom(row, firstChild); child !== NONE; child = stepFrom(child, nextSibling)) {
        const relation = relationAt(child) ?? "";
        if (row !== top || !leftOut.includes(relation))
          levels.set(child, level > 0 && relation !== "punct" ? level + 1 : 0);
      }
    }
    budget.spend(STEPS_PER_WORD * levels.size);
    if (measure !== "cont_proj_size") return measure === "height" ? height : size;
    let [row, unbroken] = [top, 0];
    while (levels.has(row - 1)) row--;
    while (levels.has(row)) unbroken += Math.sign(levels.get(row++) as number);
    return unbroken;
  };
}

/** A function from a node to the number of its children. */
export function childCounter(
  { childSteps: { firstChild, nextSibling } }: TreeShape,
  budget: Budget,
): (node: number) => number {
  return (node) => {
    let count = 0;
    for (let child = stepFrom(node, firstChild); child !== NONE; child = stepFrom(child, nextSibling)) count++;
    budget.spend(count);
    return count;
  };
}
