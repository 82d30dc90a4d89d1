// Finds the dependency trees that are not projective.
import type { Steps } from "./steps.ts";

/** For each tree, 1 if two of its arcs cross, and otherwise 0. The arc from node 0 (the anchor) to the root counts. */
export function deriveCrossing(starts: Int32Array, toParent: Steps, widest: number): Uint16Array {
  const crossing = new Uint16Array(starts.length - 1);
  const [leftmost, rightmost, open] = [0, 1, 2].map(() => new Int32Array(widest));
  for (let tree = 0; tree < crossing.length; tree++)
    crossing[tree] = Number(crosses(toParent, starts[tree], starts[tree + 1], leftmost, rightmost, open));
  return crossing;
}

/** Whether two arcs of one tree cross. The last three arguments are scratch arrays of word IDs. */
function crosses(
  toParent: Steps,
  anchor: number,
  end: number,
  leftmost: Int32Array,
  rightmost: Int32Array,
  open: Int32Array,
): boolean {
  const size = end - anchor;
  for (let id = 0; id < size; id++) leftmost[id] = rightmost[id] = id;
  for (let id = 1; id < size; id++) {
    const head = id + toParent[anchor + id];
    const left = Math.min(id, head);
    const right = Math.max(id, head);
    rightmost[left] = Math.max(rightmost[left], right);
    leftmost[right] = Math.min(leftmost[right], left);
  }
  // `open` is a stack of earlier words with an arc that passes over this word. If an arc that ends here starts to the
  // left of the stack's top word, the two arcs cross.
  for (let id = 0, depth = 0; id < size; id++) {
    while (depth > 0 && rightmost[open[depth - 1]] <= id) depth--;
    if (depth > 0 && leftmost[id] < open[depth - 1]) return true;
    open[depth++] = id;
  }
  return false;
}
