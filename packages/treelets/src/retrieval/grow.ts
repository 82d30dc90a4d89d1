import { NONE } from "../store/derive.ts";
import { countLabel } from "./links.ts";
import { jointOf, loneNode, type Matched, type Matcher } from "./matcher.ts";
import type { Arc, QueryNode } from "./query.ts";

export interface GrowthLimits {
  /** Lists dominated treelets too. */
  readonly all: boolean;
  readonly maxSize: number;
  readonly maxPenalty: number;
}

/** A treelet, and the arcs that could be added to it. */
interface Growth {
  readonly matched: Matched;
  readonly penalty: number;
  /** The turn of the seed that it grew from. */
  readonly turn: number;
  /** The arcs to try. */
  readonly open: readonly Arc[];
  /** Arcs whose treelets another branch of the search lists. They can still show this one to be dominated. */
  readonly closed: readonly Arc[];
}

/** What handing an arc on costs, next to a step of a join. */
const STEPS_PER_ARC = 3;

/** Keeping and printing a treelet costs about this much for each node. */
const STEPS_PER_LISTED_NODE = 25;

/**
 * Lists the non-empty treelets that hold a seed, each once, lowest penalty first.
 *
 * A treelet grows from the first of its seeds, an arc at a time. The branch that takes an open arc closes those before
 * it. If every occurrence could take a closed arc, and no open arc competes for its place, then that arc will dominate
 * whatever the branch grows into, and the branch is dropped. So a query that is in the index costs little more than another.
 */
export function* growTreelets(matcher: Matcher, seeds: readonly QueryNode[], limits: GrowthLimits): Generator<Matched> {
  const search = new GrowthSearch(matcher, limits, seeds);
  for (const pending of search.byPenalty) {
    for (let next = pending.pop(); next; next = pending.pop()) {
      const growth = next();
      if (!growth || !search.visit(growth)) continue;
      matcher.budget.spend(STEPS_PER_LISTED_NODE * (growth.matched.arcs.length + 1));
      yield growth.matched;
    }
  }
}

class GrowthSearch {
  /** A stack of treelets for each penalty. Those with a higher one are joined only when their turn comes. */
  readonly byPenalty: (() => Growth | undefined)[][];
  /** Under a cap on size nothing can be dropped: a treelet of that very size is maximal, whatever surrounds it. */
  private readonly prunes: boolean;

  constructor(
    private readonly matcher: Matcher,
    private readonly limits: GrowthLimits,
    seeds: readonly QueryNode[],
  ) {
    this.prunes = !limits.all && limits.maxSize === Infinity;
    this.byPenalty = [seeds.map((seed, turn) => () => this.#reach(seed, loneNode(seed), 0, turn, [], [])).reverse()];
  }

  /** Queues the treelet's extensions, and says whether to list it. */
  visit(growth: Growth): boolean {
    const { matched, open } = growth;
    const isLone = matched.arcs.length === 0;
    const occurrences = isLone ? countLabel(this.matcher.bank, matched.top).occurrences : matched.trees.length;
    if (occurrences === 0) return false;
    if (matched.arcs.length + 1 >= this.limits.maxSize) return true;

    const dominates = (arc: Arc) => !this.limits.all && this.#alwaysExtends(matched, occurrences, arc);
    const isFree = (arc: Arc) => this.prunes && costOf(matched, arc) === 0;
    let isDominated = false;
    for (const arc of growth.closed) {
      if (!dominates(arc)) continue;
      this.matcher.budget.spend(open.length);
      if (isFree(arc) && !open.some(rivalOf(matched, arc))) return false;
      isDominated = true;
    }

    // An arc that every occurrence can take goes first. A branch with neither it nor a rival would be dropped.
    const certain = open.find((arc) => isFree(arc) && dominates(arc));
    const tried = certain ? [certain, ...open.filter(rivalOf(matched, certain))] : open;
    // An arc that fits no occurrence fits none of a larger treelet either, so it is not handed on.
    const branches = tried
      .map((arc) => ({ arc, joined: costOf(matched, arc) === 0 ? this.matcher.extend(matched, arc) : undefined }))
      .filter(({ joined }) => joined?.trees.length !== 0);
    const isTried = new Set(certain ? tried : []);
    const arcs = branches.map(({ arc }) => arc).concat(certain ? open.filter((arc) => !isTried.has(arc)) : []);
    for (let at = branches.length - 1; at >= 0; at--) this.#queue(growth, arcs, at, branches[at].joined);
    return !(isDominated || certain || branches.some(({ arc }) => !isFree(arc) && dominates(arc)));
  }

  #queue({ matched, penalty, turn, closed }: Growth, arcs: readonly Arc[], at: number, joined?: Matched): void {
    const arc = arcs[at];
    const total = penalty + costOf(matched, arc);
    while (this.byPenalty.length <= total) this.byPenalty.push([]);
    this.byPenalty[total].push(() => {
      const extended = joined ?? this.matcher.extend(matched, arc);
      if (extended.trees.length === 0) return undefined;
      const node = arc.child === matched.top ? arc.parent : arc.child;
      return this.#reach(node, extended, total, turn, arcs.slice(at + 1), closed.concat(arcs.slice(0, at)), arc);
    });
  }

  /** Adds the arcs of a node that has just joined, and removes those that its arc `taken` or the penalty rules out. */
  #reach(
    node: QueryNode,
    matched: Matched,
    penalty: number,
    turn: number,
    open: Arc[],
    closed: Arc[],
    taken?: Arc,
  ): Growth {
    const newArcs = node === matched.top ? [...node.up, ...node.down] : node.down;
    this.matcher.budget.spend(STEPS_PER_ARC * (newArcs.length + open.length + closed.length));
    const fits = (arc: Arc) =>
      !(taken && conflict(arc, taken)) && penalty + costOf(matched, arc) <= this.limits.maxPenalty;
    const growth = { matched, penalty, turn, open: [] as Arc[], closed: closed.filter(fits) };
    for (const arc of newArcs) {
      if (!fits(arc)) continue;
      const far = arc.child === node ? arc.parent : arc.child;
      const hadItsTurn = far.turn !== undefined && far.turn < turn;
      (hadItsTurn ? growth.closed : growth.open).push(arc);
    }
    growth.open = growth.open.concat(open.filter(fits));
    return growth;
  }

  #alwaysExtends(matched: Matched, occurrences: number, arc: Arc): boolean {
    const links = this.matcher.links(arc);
    if (matched.arcs.length > 0) return links.tree.length > 0 && this.matcher.alwaysExtends(matched, arc);
    const nodes = arc.child === matched.top ? links.child : links.parent;
    return nodes.length >= occurrences && new Set(nodes).size === occurrences;
  }
}

function costOf({ top }: Matched, arc: Arc): number {
  return (arc.child === top ? arc.parent : arc.child).penalty + (arc.gap ? 1 : 0);
}

/** Says whether no treelet can have both arcs. */
function conflict(a: Arc, b: Arc): boolean {
  return a.child === b.child || (a.parent === b.parent && (a.hyperedge !== b.hyperedge || a.position === b.position));
}

/** A test for the other arcs that would stand between the same siblings as `arc`, or also above the top. */
function rivalOf(matched: Matched, arc: Arc): (other: Arc) => boolean {
  if (arc.child === matched.top) return (other) => other !== arc && other.child === arc.child;
  const { left, right } = jointOf(matched, arc);
  const low = left === NONE ? -Infinity : matched.arcs[left].position;
  const high = right === NONE ? Infinity : matched.arcs[right].position;
  return (other) => other !== arc && other.parent === arc.parent && other.position > low && other.position < high;
}
