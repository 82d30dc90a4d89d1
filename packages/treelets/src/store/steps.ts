import { NONE } from "./derive.ts";

/**
 * Links between rows, as offsets: `row + steps[row]` is the related row, such as the parent, and 0 means none. Offsets
 * are small and do not depend on where a tree lies, so they are stored as they are.
 */
export type Steps = Int16Array | Int32Array;

/** Allocates `Steps` filled with 0. They have 16 bits each if that is enough for trees of `widest` rows. */
export const noSteps = (rows: number, widest: number): Steps => new (widest <= 2 ** 15 ? Int16Array : Int32Array)(rows);

/** The row that a step leads to, or `NONE`. */
export const stepFrom = (row: number, steps: Steps) => (steps[row] === 0 ? NONE : row + steps[row]);

export interface ChildSteps {
  readonly firstChild: Steps;
  readonly nextSibling: Steps;
}

export interface TreeShape {
  readonly toParent: Steps;
  readonly childSteps: ChildSteps;
}

export function deriveChildSteps(toParent: Steps, widest: number): ChildSteps {
  const [firstChild, nextSibling] = [noSteps(toParent.length, widest), noSteps(toParent.length, widest)];
  linkChildren(toParent, firstChild, nextSibling);
  return { firstChild, nextSibling };
}

function linkChildren(toParent: Steps, firstChild: Steps, nextSibling: Steps): void {
  for (let row = toParent.length - 1; row >= 0; row--) {
    const up = toParent[row];
    if (up === 0) continue;
    if (firstChild[row + up] !== 0) nextSibling[row] = up + firstChild[row + up];
    firstChild[row + up] = -up;
  }
}

/** For each row, the offsets to the next row in preorder and to the row's last descendant. */
export interface PreorderSteps {
  readonly next: Steps;
  readonly last: Steps;
}

export function derivePreorder(
  toParent: Steps,
  { firstChild, nextSibling }: ChildSteps,
  widest: number,
): PreorderSteps {
  const [next, last] = [firstChild.slice(), noSteps(toParent.length, widest)];
  for (let leaf = 0; leaf < toParent.length; leaf++) {
    if (firstChild[leaf] !== 0) continue;
    let row = leaf;
    while (nextSibling[row] === 0 && toParent[row] !== 0) {
      row += toParent[row];
      last[row] = leaf - row;
    }
    if (nextSibling[row] !== 0) next[leaf] = row + nextSibling[row] - leaf;
  }
  return { next, last };
}

/** For each row, the positions of its first and last words. Each anchor row takes one position, before its tree. */
export interface WordSpans {
  readonly firstWord: Int32Array;
  readonly lastWord: Int32Array;
}

export function deriveWordSpans(toParent: Steps, { last }: PreorderSteps): WordSpans {
  const firstWord = new Int32Array(last.length);
  for (let row = 0, position = 0; row < last.length; row++) {
    firstWord[row] = position;
    if (last[row] === 0 || toParent[row] === 0) position++;
  }
  return { firstWord, lastWord: firstWord.map((own, row) => (toParent[row] === 0 ? own : firstWord[row + last[row]])) };
}

/** For each row, the value that its parent has. */
export function valuesAbove(values: Uint16Array, toParent: Steps): Uint16Array {
  const above = new Uint16Array(values.length);
  for (let row = 0; row < values.length; row++) if (toParent[row] !== 0) above[row] = values[row + toParent[row]];
  return above;
}
