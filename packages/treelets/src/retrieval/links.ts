import type { Budget } from "../budget.ts";
import { seek } from "../store/arrays.ts";
import { NONE } from "../store/derive.ts";
import { findTrees } from "../store/directory.ts";
import { normalised } from "../store/normalised.ts";
import type { Segment } from "../store/segment.ts";
import type { Treebank } from "../store/treebank.ts";
import { ABSENT, hasVariants } from "../store/vocabulary.ts";
import type { ArcLabels, Label } from "./query.ts";

/** The occurrences of one arc in the whole index, sorted by tree. Joins read nothing else. */
export interface Links {
  readonly tree: Int32Array;
  readonly parent: Int32Array;
  readonly child: Int32Array;
  /** Identifies each link's group of siblings: its hyperedge in a forest, or its parent's row in a tree. */
  readonly hyperedge: Int32Array;
  /**
   * Each link's left-to-right order among its siblings. In a tree it is the child's row. For an arc with a gap, it is
   * the row of the child's ancestor just below the parent.
   */
  readonly position: Int32Array;
}

/** An arc's occurrences in one segment: the parent's direct children and, for a gap, the matched descendant of each. */
interface Found {
  readonly rows: Int32Array;
  readonly descendants?: Int32Array;
}

const STEPS_PER_LOOKUP = 50;

const NOTHING: Found = { rows: new Int32Array(0) };

/**
 * How an arc is found: by binary search in the path-to-root array, or by filtering the child's postings. Arcs with a
 * gap, or with labels in two columns, always use the postings.
 */
export type Lookup = "paths" | "postings";

/** The segments in which to look labels up, normalised to NFC if needed. Most ASCII labels skip that slow check. */
export function segmentsFor({ segments }: Treebank, ...labels: Label[]): readonly Segment[] {
  const columns = labels.filter(({ label }) => hasVariants(label)).map(({ column }) => column);
  return columns.length === 0 ? segments : segments.map((segment) => normalised(segment, columns));
}

export function findLinks(bank: Treebank, arc: ArcLabels, budget: Budget, lookup: Lookup = "paths"): Links {
  const found = segmentsFor(bank, arc.parent, arc.child).map((segment) => findInSegment(segment, arc, budget, lookup));
  const length = found.reduce((sum, { rows }) => sum + rows.length, 0);
  budget.spend(STEPS_PER_LOOKUP * found.length + length);
  const isPlain = bank.kind !== "forest" && !arc.gap;
  const buffer = new Int32Array((isPlain ? 3 : 5) * length);
  const field = (number: number) => buffer.subarray(number * length, (number + 1) * length);
  const [tree, parent, child] = [field(0), field(1), field(2)];
  const links = { tree, parent, child, hyperedge: isPlain ? parent : field(3), position: isPlain ? child : field(4) };
  let start = 0;
  found.forEach((part, at) => {
    if (part.rows.length > 0) copyLinks(bank.segments[at], part, bank.firstTrees[at], bank.firstRows[at], links, start);
    start += part.rows.length;
  });
  return links;
}

function copyLinks(
  segment: Segment,
  found: Found,
  firstTree: number,
  firstRow: number,
  links: Links,
  start: number,
): void {
  const { toParent, targets, hyperedges } = segment;
  const { rows, descendants } = found;
  const { tree, parent, child, hyperedge, position } = links;
  findTrees(rows, segment.directory, firstTree, tree.subarray(start));
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    parent[start + at] = firstRow + row + toParent[row];
    position[start + at] = firstRow + row;
    if (position === child) continue;
    hyperedge[start + at] = hyperedges ? firstRow + hyperedges[row] : parent[start + at];
    child[start + at] = firstRow + (targets ? targets[row] : (descendants as Int32Array)[at]);
  }
}

interface ArcIds {
  readonly parent: number;
  readonly child: number;
  readonly relation: number;
}

function findInSegment(segment: Segment, arc: ArcLabels, budget: Budget, lookup: Lookup): Found {
  const ids = {
    parent: segment.vocabulary(arc.parent.column).idOf(arc.parent.label),
    child: segment.vocabulary(arc.child.column).idOf(arc.child.label),
    relation: arc.relation === undefined ? ABSENT : segment.vocabulary("deprel").idOf(arc.relation),
  };
  if (ids.parent === NONE || ids.child === NONE || ids.relation === NONE) return NOTHING;
  if (arc.gap) return findGaps(segment, arc, ids, budget);
  const hasPaths = lookup === "paths" && arc.parent.column === arc.child.column;
  const rows = hasPaths ? searchPaths(segment, arc, ids) : joinPostings(segment, arc, ids, budget);
  const { toParent } = segment;
  return { rows: arc.side ? rows.filter((row) => isOnSide(arc, row, row + toParent[row])) : rows };
}

function isOnSide({ side }: ArcLabels, child: number, parent: number): boolean {
  return side === undefined || side === (child < parent ? "left" : "right");
}

/** Finds an arc's child rows by two binary searches in the path-to-root array. */
function searchPaths(segment: Segment, { child: { column } }: ArcLabels, ids: ArcIds): Int32Array {
  const [paths, offsets, labels] = [segment.paths(column), segment.offsets(column), segment.column(column)];
  const [relations, toParent] = [segment.column("deprel"), segment.toParent];
  const firstWith = (parentId: number, start: number) => {
    let [low, high] = [start, offsets[ids.child + 1]];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const row = paths[middle];
      if ((relations[row] - ids.relation || labels[row + toParent[row]] - parentId) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const start = firstWith(ids.parent, offsets[ids.child]);
  return paths.subarray(start, firstWith(ids.parent + 1, start));
}

function joinPostings(segment: Segment, arc: ArcLabels, ids: ArcIds, budget: Budget): Int32Array {
  const [labels, relations, toParent] = [segment.column(arc.parent.column), segment.column("deprel"), segment.toParent];
  const candidates = childCandidates(segment, arc, ids, budget);
  const rows = new Int32Array(candidates.length);
  let count = 0;
  for (let at = 0; at < candidates.length; at++) {
    const row = candidates[at];
    if (relations[row] === ids.relation && labels[row + toParent[row]] === ids.parent) rows[count++] = row;
  }
  return rows.subarray(0, count);
}

function findGaps(segment: Segment, arc: ArcLabels, ids: ArcIds, budget: Budget): Found {
  const [labels, toParent] = [segment.column(arc.parent.column), segment.toParent];
  const rows: number[] = [];
  const descendants: number[] = [];
  for (const row of childCandidates(segment, arc, ids, budget)) {
    let steps = 0;
    for (let branch = row + toParent[row]; toParent[branch] !== 0; branch += toParent[branch], steps++) {
      const ancestor = branch + toParent[branch];
      if (labels[ancestor] !== ids.parent || !isOnSide(arc, row, ancestor)) continue;
      rows.push(branch);
      descendants.push(row);
    }
    budget.spend(steps);
  }
  return { rows: new Int32Array(rows), descendants: new Int32Array(descendants) };
}

/** One binary search in a postings list costs about as much as testing this many of its rows. */
const POSTINGS_PER_SEARCH = 8;

/** The rows with the child's label. If the parent's label is much rarer, only the trees that have it are used. */
function childCandidates(segment: Segment, arc: ArcLabels, ids: ArcIds, budget: Budget): Int32Array {
  const children = segment.postings(arc.child.column, ids.child);
  const above = segment.postings(arc.parent.column, ids.parent);
  budget.spend(Math.min(children.length, above.length * POSTINGS_PER_SEARCH));
  if (children.length <= above.length * POSTINGS_PER_SEARCH) return children;
  const { starts } = segment;
  const rows: number[] = [];
  let next = 0;
  for (const tree of segment.treesOf(above)) {
    const end = starts[tree + 1];
    next = seek(children, starts[tree], next);
    while (next < children.length && children[next] < end) rows.push(children[next++]);
  }
  return new Int32Array(rows);
}

/** How often a label occurs, and in how many trees, without reading its postings. */
export function countLabel(bank: Treebank, { column, label }: Label): { occurrences: number; trees: number } {
  const counts = { occurrences: 0, trees: 0 };
  for (const segment of segmentsFor(bank, { column, label })) {
    const id = segment.vocabulary(column).idOf(label);
    if (id === NONE) continue;
    const frequencies = segment.frequencies(column);
    counts.occurrences += frequencies[2 * id];
    counts.trees += frequencies[2 * id + 1];
  }
  return counts;
}

/** The nodes that have a label, and the tree of each. */
export function findLabel(bank: Treebank, label: Label): { tree: Int32Array; node: Int32Array } {
  const { occurrences } = countLabel(bank, label);
  const [tree, node] = [new Int32Array(occurrences), new Int32Array(occurrences)];
  let count = 0;
  segmentsFor(bank, label).forEach((segment, at) => {
    const id = segment.vocabulary(label.column).idOf(label.label);
    if (id === NONE) return;
    const { targets } = segment;
    const postings = segment.postings(label.column, id);
    const rows = targets ? postings.filter((row) => targets[row] === row) : postings;
    findTrees(rows, segment.directory, bank.firstTrees[at], tree.subarray(count));
    for (const row of rows) node[count++] = bank.firstRows[at] + row;
  });
  return { tree, node };
}
