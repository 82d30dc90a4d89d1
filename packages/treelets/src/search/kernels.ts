/**
 * The loops in which a search spends its time. Each works through a batch of partial matches and calls nothing,
 * so it is compiled once, early, and every later request starts at full speed.
 */
import { NONE } from "../store/derive.ts";
import type { Columns } from "./conditions.ts";

/** Partial matches: a column for each bound variable. Only the first `count` places that `selection` lists are live. */
export interface Batch {
  readonly columns: Columns;
  readonly selection: Int32Array;
  count: number;
}

/** A batch is handed on once it has this many matches, so that its columns stay in the processor's cache. */
export const BATCH_SIZE = 2048;

export function keepAccepted(
  { selection, count }: Batch,
  nodes: Int32Array,
  ids: Uint16Array,
  verdicts: Uint8Array,
): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const match = selection[at];
    selection[kept] = match;
    kept += verdicts[ids[nodes[match]]];
  }
  return kept;
}

export function keepLinked(
  { selection, count }: Batch,
  heads: Int32Array,
  dependents: Int32Array,
  parents: Int32Array,
): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const match = selection[at];
    if (parents[dependents[match]] === heads[match]) selection[kept++] = match;
  }
  return kept;
}

/** Keeps the matches in which `to - from` lies from `min` to `max` or, if not `inside`, those in which it does not. */
export function keepOffset(
  { selection, count }: Batch,
  from: Int32Array,
  to: Int32Array,
  min: number,
  max: number,
  inside: boolean,
): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const match = selection[at];
    const offset = to[match] - from[match];
    if ((offset >= min && offset <= max) === inside) selection[kept++] = match;
  }
  return kept;
}

export function keepMarked({ selection, count }: Batch, keys: Int32Array, marks: Uint8Array, wanted: number): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const match = selection[at];
    if (marks[keys[match]] === wanted) selection[kept++] = match;
  }
  return kept;
}

export function mark({ selection, count }: Batch, keys: Int32Array, marks: Uint8Array): void {
  for (let at = 0; at < count; at++) marks[keys[selection[at]]] = 1;
}

/** The one loop that does call out, for the conditions that have no loop of their own. */
export function keepIf(
  { columns, selection, count }: Batch,
  holds: (columns: Columns, match: number) => boolean,
): number {
  let kept = 0;
  for (let at = 0; at < count; at++) if (holds(columns, selection[at])) selection[kept++] = selection[at];
  return kept;
}

export function gather(values: Int32Array, places: Int32Array, count: number, into: Int32Array): void {
  for (let at = 0; at < count; at++) into[at] = values[places[at]];
}

/** The tree of each of some ascending rows, the first of which lies in `firstTree`. */
export function findTrees(rows: Int32Array, starts: Int32Array, firstTree: number, into: Int32Array): void {
  for (let at = 0, tree = firstTree; at < rows.length; at++) {
    while (starts[tree + 1] <= rows[at]) tree++;
    into[at] = tree;
  }
}

/** The number of times that the tree changes, starting from `previous`. */
export function countNewTrees({ selection, count }: Batch, trees: Int32Array, previous: number): number {
  let changes = 0;
  for (let at = 0, last = previous; at < count; at++) {
    const tree = trees[selection[at]];
    if (tree !== last) changes++;
    last = tree;
  }
  return changes;
}

/** The candidates for a new variable that pass its rarest test, each with the match that it extends. */
export interface Candidates {
  readonly ids: Uint16Array;
  readonly verdicts: Uint8Array;
  readonly matches: Int32Array;
  readonly nodes: Int32Array;
  count: number;
  /** How much of the incoming batch is done. */
  done: number;
  tried: number;
}

/** The rows `first[row]`, `next[first[row]]` and so on, until `past[row]` or the chain's end. */
export interface Chain {
  readonly first: Int32Array;
  readonly next: Int32Array | undefined;
  readonly past: Int32Array | undefined;
}

export function followChain(batch: Batch, from: Int32Array, { first, next, past }: Chain, out: Candidates): void {
  const { ids, verdicts, matches, nodes } = out;
  const { selection, count: incoming } = batch;
  let done = 0;
  let count = 0;
  let tried = 0;
  for (; done < incoming && count < BATCH_SIZE; done++) {
    const match = selection[done];
    const end = past === undefined ? NONE : past[from[match]];
    for (let row = first[from[match]]; row !== end; row = next === undefined ? NONE : next[row], tried++) {
      matches[count] = match;
      nodes[count] = row;
      count += verdicts[ids[row]];
    }
  }
  out.done = done;
  out.count = count;
  out.tried = tried;
}

/** The rows of the same tree that stand from `min` to `max` after a row. */
export interface Stretch {
  readonly starts: Int32Array;
  readonly min: number;
  readonly max: number;
}

export function followStretch(
  batch: Batch,
  trees: Int32Array,
  from: Int32Array | undefined,
  { starts, min, max }: Stretch,
  out: Candidates,
): void {
  const { ids, verdicts, matches, nodes } = out;
  const { selection, count: incoming } = batch;
  let done = 0;
  let count = 0;
  let tried = 0;
  for (; done < incoming && count < BATCH_SIZE; done++) {
    const match = selection[done];
    const anchor = starts[trees[match]];
    const origin = from === undefined ? anchor : from[match];
    const end = Math.min(starts[trees[match] + 1], origin + max + 1);
    for (let row = Math.max(anchor, origin + min); row < end; row++, tried++) {
      matches[count] = match;
      nodes[count] = row;
      count += verdicts[ids[row]];
    }
  }
  out.done = done;
  out.count = count;
  out.tried = tried;
}
