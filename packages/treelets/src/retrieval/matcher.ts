import type { Budget } from "../budget.ts";
import { countUp, grown, seek } from "../store/arrays.ts";
import { NONE } from "../store/derive.ts";
import type { Treebank } from "../store/treebank.ts";
import { cachedLinks } from "./link-cache.ts";
import { findLabel, type Links, type Lookup, segmentsFor } from "./links.ts";
import type { Arc, QueryNode } from "./query.ts";
import { bitmapOf } from "./row-bitmap.ts";
import { type Piece, precomputedKey, preorderArcs } from "./shape.ts";

/**
 * A treelet with its occurrences, sorted by tree. Occurrence `o` lies in `trees[o]`, and maps arc `a` to the entry
 * `entries[o * arcs.length + a]` of that arc's `Links`. For a single node both arrays are empty, and `countLabel`
 * counts it.
 */
export interface Matched extends Piece {
  readonly trees: Int32Array;
  readonly entries: Int32Array;
}

/** Where a new arc attaches to a treelet. Each field is an index into the treelet's `arcs`. */
export interface Joint {
  /** An arc of the treelet that touches the node at which the new arc attaches. */
  readonly touching: number;
  /** The new arc's nearest siblings, or `NONE`. */
  readonly left: number;
  readonly right: number;
}

/** The fixed number of steps charged to the budget for each join. */
const STEPS_PER_JOIN = 20;

/** Precomputed occurrences are used only if both lists to join are this long. Shorter lists are faster to join. */
const PRECOMPUTED_FROM = 256;

/** A join uses a `RowBitmap` if it has at least `from` occurrences, and at most `upTo` for each link. */
const BITMAP_JOINS = { from: 256, upTo: 32 };

const EMPTY = new Int32Array(0);

export const loneNode = (top: QueryNode): Matched => ({ top, arcs: [], trees: EMPTY, entries: EMPTY });

export function jointOf({ top, arcs }: Piece, arc: Arc): Joint {
  const node = arc.child === top ? top : arc.parent;
  const joint = { touching: NONE, left: NONE, right: NONE };
  for (let at = 0; at < arcs.length; at++) {
    const { parent, child, position } = arcs[at];
    if (parent === node || child === node) joint.touching = at;
    if (parent !== arc.parent) continue;
    if (position < arc.position) {
      if (joint.left === NONE || position > arcs[joint.left].position) joint.left = at;
    } else if (joint.right === NONE || position < arcs[joint.right].position) joint.right = at;
  }
  return joint;
}

/** Finds the occurrences of one query's treelets, by joining the lists of their arcs. */
export class Matcher {
  readonly #links = new Map<Arc, Links>();
  #scratch = new Int32Array(256);

  constructor(
    readonly bank: Treebank,
    readonly budget: Budget,
    private readonly lookup?: Lookup,
  ) {}

  links(arc: Arc): Links {
    let links = this.#links.get(arc);
    if (!links) {
      links = cachedLinks(this.bank, arc, this.budget, this.lookup);
      this.#links.set(arc, links);
    }
    return links;
  }

  /** Adds an arc to a treelet, and finds the occurrences of the larger treelet. */
  extend(matched: Matched, arc: Arc): Matched {
    const top = arc.child === matched.top ? arc.parent : matched.top;
    const arcs = [...matched.arcs, arc];
    const links = this.links(arc);
    if (arcs.length === 1) return { top, arcs, trees: links.tree, entries: countUp(links.tree.length) };
    const isCostly = Math.min(matched.trees.length, links.tree.length) >= PRECOMPUTED_FROM;
    const stored = isCostly && this.#precomputed({ top, arcs });
    if (stored) {
      const ordered = preorderArcs({ top, arcs });
      return {
        top,
        arcs: ordered,
        trees: imagesOf(stored, arcs.length, 0, this.links(ordered[0]).tree),
        entries: stored,
      };
    }

    const count = this.#join(matched, arc, false);
    if (count === 0) return { top, arcs, trees: EMPTY, entries: EMPTY };
    const width = matched.arcs.length;
    this.budget.spend(count * width);
    const [trees, entries, pairs] = [new Int32Array(count), new Int32Array(count * (width + 1)), this.#scratch];
    for (let at = 0, free = 0; at < count; at++) {
      const occurrence = pairs[2 * at];
      trees[at] = matched.trees[occurrence];
      for (let column = 0; column < width; column++) entries[free++] = matched.entries[occurrence * width + column];
      entries[free++] = pairs[2 * at + 1];
    }
    return { top, arcs, trees, entries };
  }

  #precomputed(piece: Piece): Int32Array | undefined {
    const { precomputed, segments } = this.bank;
    if (!precomputed) return undefined;
    // Skip stored lists if Unicode spellings were merged: they may count each spelling apart, and so index wrong links.
    const searched = segmentsFor(this.bank, piece.top, ...piece.arcs.map(({ child }) => child));
    return searched.every((segment, at) => segment === segments[at])
      ? precomputed.get(precomputedKey(piece))
      : undefined;
  }

  /** Whether every occurrence of the treelet can be extended by `arc`. The treelet must have at least one arc. */
  alwaysExtends(matched: Matched, arc: Arc): boolean {
    return this.#join(matched, arc, true) === matched.trees.length;
  }

  /**
   * Joins a treelet's occurrences with an arc's links. It writes each pair (occurrence, link) that fits to `#scratch`,
   * and returns the number of pairs. With `untilMiss`, it takes one link for each occurrence, and stops at the first
   * occurrence that has none.
   */
  #join(matched: Matched, arc: Arc, untilMiss: boolean): number {
    const { trees, entries, arcs } = matched;
    const width = arcs.length;
    const links = this.links(arc);
    const { touching, left, right } = jointOf(matched, arc);
    const sibling = left === NONE ? right : left;
    const node = arc.child === matched.top ? arc.child : arc.parent;
    // Siblings are joined on their hyperedge, so that two analyses of a forest are never mixed.
    const column = sibling === NONE ? touching : sibling;
    const known = this.links(arcs[column]);
    const ours = sibling !== NONE ? known.hyperedge : arcs[column].child === node ? known.child : known.parent;
    const theirs = sibling !== NONE ? links.hyperedge : arc.child === node ? links.child : links.parent;
    const leftPositions = left === NONE ? EMPTY : this.links(arcs[left]).position;
    const rightPositions = right === NONE ? EMPTY : this.links(arcs[right]).position;
    const { tree: linkTrees, position: positions } = links;
    const usesBitmap =
      !untilMiss && trees.length >= BITMAP_JOINS.from && trees.length <= BITMAP_JOINS.upTo * linkTrees.length;
    const bitmap = usesBitmap ? bitmapOf(theirs, this.bank.rows) : undefined;

    let count = 0;
    let steps = STEPS_PER_JOIN + width + (bitmap ? trees.length >> 2 : 0);
    let first = 0;
    for (let occurrence = 0; occurrence < trees.length; ) {
      if (bitmap) {
        occurrence = (bitmap.next(entries, ours, occurrence * width + column, width) - column) / width;
        if (occurrence === trees.length) break;
      }
      const tree = trees[occurrence];
      first = seek(linkTrees, tree, first);
      if (first === linkTrees.length) break;
      const before = count;
      const row = occurrence * width;
      for (let entry = first; entry < linkTrees.length && linkTrees[entry] === tree; entry++, steps++) {
        if (theirs[entry] !== ours[entries[row + column]]) continue;
        if (left !== NONE && positions[entry] <= leftPositions[entries[row + left]]) continue;
        if (right !== NONE && positions[entry] >= rightPositions[entries[row + right]]) continue;
        if (2 * count === this.#scratch.length) this.#scratch = grown(this.#scratch, 2 * count);
        this.#scratch[2 * count] = occurrence;
        this.#scratch[2 * count++ + 1] = entry;
        if (untilMiss) break;
      }
      if (untilMiss && count === before) break;
      occurrence = bitmap ? occurrence + 1 : seek(trees, linkTrees[first], occurrence + 1);
      this.budget.spend(steps + 1);
      steps = 0;
    }
    this.budget.spend(steps);
    return count;
  }

  /** The tree of each occurrence and, for each node of the treelet in preorder, the row that it maps to. */
  images(matched: Matched): { trees: Int32Array; rows: Int32Array[] } {
    const { arcs, trees, entries } = matched;
    if (arcs.length === 0) {
      const { tree, node } = findLabel(this.bank, matched.top);
      return { trees: tree, rows: [node] };
    }
    const rowsOf = (arc: Arc, end: "parent" | "child") =>
      imagesOf(entries, arcs.length, arcs.indexOf(arc), this.links(arc)[end]);
    const ordered = preorderArcs(matched);
    return { trees, rows: [rowsOf(ordered[0], "parent"), ...ordered.map((arc) => rowsOf(arc, "child"))] };
  }
}

/** For each occurrence (`width` entries each), the value of `field` at the link matched by arc number `column`. */
function imagesOf(entries: Int32Array, width: number, column: number, field: Int32Array): Int32Array {
  const images = new Int32Array(entries.length / width);
  for (let at = 0; at < images.length; at++) images[at] = field[entries[at * width + column]];
  return images;
}
