/**
 * The inner loops of a search. Each works through a batch of partial matches and calls nothing, so V8 optimises it once
 * for all requests. Two rules keep V8 from discarding that optimised code. Nothing but `return` follows a loop, since a
 * line that first runs after optimisation forces a recompilation. And arguments are class instances, not object
 * literals, so that their hidden class never changes.
 */
import { NONE } from "../store/derive.ts";
import type { Steps } from "../store/steps.ts";
import type { Columns } from "./conditions.ts";

/**
 * A table of partial matches, with a column for each bound variable. The live matches are those whose indices are among
 * the first `count` entries of `selection`.
 */
export class Batch {
  constructor(
    readonly columns: Int32Array[],
    public selection: Int32Array,
    public count: number,
  ) {}
}

/** The number of matches at which a batch is passed on. It is small enough to stay in the processor's cache. */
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
  toParent: Steps,
): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const match = selection[at];
    const step = toParent[dependents[match]];
    if (step !== 0 && dependents[match] + step === heads[match]) selection[kept++] = match;
  }
  return kept;
}

/** Keeps the matches whose node has a head, and writes each head's row into `heads`. */
export function keepHeaded({ selection, count }: Batch, nodes: Int32Array, toParent: Steps, heads: Int32Array): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const match = selection[at];
    const step = toParent[nodes[match]];
    heads[match] = nodes[match] + step;
    if (step !== 0) selection[kept++] = match;
  }
  return kept;
}

/** Keeps the matches in which `to - from` is between `min` and `max`, or outside that range if `inside` is false. */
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

export function mark({ selection, count }: Batch, keys: Int32Array, marks: Uint8Array, value: number): void {
  for (let at = 0; at < count; at++) marks[keys[selection[at]]] = value;
}

/** Keeps the matches for which `holds` is true. It is the slow fallback for conditions with no loop of their own. */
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

/** Appends the accepted rows from `start` up to `end` to `rows`, which has `count` so far. Returns the new count. */
export function collectAccepted(
  ids: Uint16Array,
  verdicts: Uint8Array,
  start: number,
  end: number,
  rows: Int32Array,
  count: number,
): number {
  let kept = count;
  for (let row = start; row < end; row++) {
    rows[kept] = row;
    kept += verdicts[ids[row]];
  }
  return kept;
}

/** Counts the distinct trees in a batch, except `previous`, the last tree of the batch before it. */
export function countNewTrees({ selection, count }: Batch, trees: Int32Array, previous: number): number {
  let changes = 0;
  for (let at = 0, last = previous; at < count; at++) {
    const tree = trees[selection[at]];
    // Trees ascend, so `last - tree` is negative just when the tree changes. A branch would often be mispredicted.
    changes += (last - tree) >>> 31;
    last = tree;
  }
  return changes;
}

/**
 * An output buffer of candidate rows for a new variable, each with the match that it extends. Only rows that pass the
 * variable's most selective test (`ids` and `verdicts`) are kept.
 */
export class Candidates {
  count = 0;
  /** How many matches of the incoming batch have been processed. */
  done = 0;
  tried = 0;

  constructor(
    readonly ids: Uint16Array,
    readonly verdicts: Uint8Array,
    readonly matches: Int32Array,
    readonly nodes: Int32Array,
  ) {}
}

/** A linked list of rows: one step of `first`, then steps of `next`, up to the row's `last` or the end of the list. */
export class Chain {
  constructor(
    readonly first: Steps,
    readonly next: Steps,
    readonly last?: Steps,
  ) {}
}

export function followChain(batch: Batch, from: Int32Array, { first, next, last }: Chain, out: Candidates): void {
  const { ids, verdicts, matches, nodes } = out;
  const { selection, count: incoming } = batch;
  for (let done = 0, count = 0, tried = 0; done < incoming && count < BATCH_SIZE; done++) {
    const match = selection[done];
    let row = from[match];
    const end = last === undefined ? NONE : row + last[row];
    for (let step = first[row]; step !== 0 && row !== end; step = next[row], tried++) {
      row += step;
      matches[count] = match;
      nodes[count] = row;
      count += verdicts[ids[row]];
    }
    out.done = done + 1;
    out.count = count;
    out.tried = tried;
  }
}

/** The rows that lie `min` to `max` rows after a given row, within the same tree. */
export class RowRange {
  constructor(
    readonly starts: Int32Array,
    readonly min: number,
    readonly max: number,
  ) {}
}

export function followRange(
  batch: Batch,
  trees: Int32Array,
  from: Int32Array | undefined,
  { starts, min, max }: RowRange,
  out: Candidates,
): void {
  const { ids, verdicts, matches, nodes } = out;
  const { selection, count: incoming } = batch;
  for (let done = 0, count = 0, tried = 0; done < incoming && count < BATCH_SIZE; done++) {
    const match = selection[done];
    const anchor = starts[trees[match]];
    const origin = from === undefined ? anchor : from[match];
    const end = Math.min(starts[trees[match] + 1], origin + max + 1);
    for (let row = Math.max(anchor, origin + min); row < end; row++, tried++) {
      matches[count] = match;
      nodes[count] = row;
      count += verdicts[ids[row]];
    }
    out.done = done + 1;
    out.count = count;
    out.tried = tried;
  }
}
