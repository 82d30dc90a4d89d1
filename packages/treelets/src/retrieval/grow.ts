import { NONE } from "../store/derive.ts";
import { countLabel } from "./links.ts";
import { jointOf, loneNode, type Matched, type Matcher } from "./matcher.ts";
import type { Arc, QueryNode } from "./query.ts";

export interface GrowthLimits {
  /** Also lists dominated treelets: those whose occurrences all extend to the same larger treelet. */
  readonly all: boolean;
  readonly maxSize: number;
  readonly maxPenalty: number;
}

/** A treelet, and the arcs that could be added to it. */
interface Growth {
  readonly matched: Matched;
  readonly penalty: number;
  /** The `seedOrder` of the query word that the treelet grew from. */
  readonly seedOrder: number;
  /** The arcs that this branch of the search may still add. */
  readonly open: readonly Arc[];
  /** Arcs that only another branch of the search may add. They are kept to test whether this treelet is dominated. */
  readonly closed: readonly Arc[];
}

/** The steps charged to the budget for copying one arc into a larger treelet's `open` or `closed` list. */
const STEPS_PER_ARC = 3;

/** The steps charged to the budget for each node of a listed treelet, to cover keeping and printing it. */
const STEPS_PER_LISTED_NODE = 25;

/**
 * Lists the query's treelets that occur in the index, each once, lowest penalty first. A treelet is dominated if each
 * of its occurrences extends to the same larger treelet, and is maximal otherwise.
 *
 * A treelet grows from its first seed (a word of the query), one arc at a time. The branch of the search that adds an
 * open arc closes the arcs before it, which avoids duplicates. If every occurrence extends by a closed arc, and no open
 * arc competes for its place, all that the branch could grow into is dominated, so it is pruned. This keeps the search
 * short even when the whole query is in the index.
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
  /** A stack of pending treelets for each penalty. They are functions, so that joins wait until they are needed. */
  readonly byPenalty: (() => Growth | undefined)[][];
  /** Whether dominated branches are cut. Not under a cap on size, since a treelet of that size is always maximal. */
  private readonly prunes: boolean;

  constructor(
    private readonly matcher: Matcher,
    private readonly limits: GrowthLimits,
    seeds: readonly QueryNode[],
  ) {
    this.prunes = !limits.all && limits.maxSize === Infinity;
    this.byPenalty = [
      seeds.map((seed, seedOrder) => () => this.#reach(seed, loneNode(seed), 0, seedOrder, [], [])).reverse(),
    ];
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

    // If every occurrence extends by some arc, try only that arc and those that compete for its place. Other branches
    // would be pruned.
    const certain = open.find((arc) => isFree(arc) && dominates(arc));
    const tried = certain ? [certain, ...open.filter(rivalOf(matched, certain))] : open;
    // Drop arcs that extend no occurrence of this treelet, since they cannot extend a larger one either.
    const branches = tried
      .map((arc) => ({ arc, joined: costOf(matched, arc) === 0 ? this.matcher.extend(matched, arc) : undefined }))
      .filter(({ joined }) => joined?.trees.length !== 0);
    const isTried = new Set(certain ? tried : []);
    const arcs = branches.map(({ arc }) => arc).concat(certain ? open.filter((arc) => !isTried.has(arc)) : []);
    for (let at = branches.length - 1; at >= 0; at--) this.#queue(growth, arcs, at, branches[at].joined);
    return !(isDominated || certain || branches.some(({ arc }) => !isFree(arc) && dominates(arc)));
  }

  #queue({ matched, penalty, seedOrder, closed }: Growth, arcs: readonly Arc[], at: number, joined?: Matched): void {
    const arc = arcs[at];
    const total = penalty + costOf(matched, arc);
    while (this.byPenalty.length <= total) this.byPenalty.push([]);
    this.byPenalty[total].push(() => {
      const extended = joined ?? this.matcher.extend(matched, arc);
      if (extended.trees.length === 0) return undefined;
      const node = arc.child === matched.top ? arc.parent : arc.child;
      return this.#reach(node, extended, total, seedOrder, arcs.slice(at + 1), closed.concat(arcs.slice(0, at)), arc);
    });
  }

  /** The search state once the arc `taken` has added `node`. The node's arcs are added, and ruled-out arcs dropped. */
  #reach(
    node: QueryNode,
    matched: Matched,
    penalty: number,
    seedOrder: number,
    open: Arc[],
    closed: Arc[],
    taken?: Arc,
  ): Growth {
    const newArcs = node === matched.top ? [...node.up, ...node.down] : node.down;
    this.matcher.budget.spend(STEPS_PER_ARC * (newArcs.length + open.length + closed.length));
    const fits = (arc: Arc) =>
      !(taken && conflict(arc, taken)) && penalty + costOf(matched, arc) <= this.limits.maxPenalty;
    const growth = { matched, penalty, seedOrder, open: [] as Arc[], closed: closed.filter(fits) };
    for (const arc of newArcs) {
      if (!fits(arc)) continue;
      const far = arc.child === node ? arc.parent : arc.child;
      const isEarlierSeed = far.seedOrder !== undefined && far.seedOrder < seedOrder;
      (isEarlierSeed ? growth.closed : growth.open).push(arc);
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

/** Returns a test for arcs that compete with `arc` for one place: between the same siblings, or above the root. */
function rivalOf(matched: Matched, arc: Arc): (other: Arc) => boolean {
  if (arc.child === matched.top) return (other) => other !== arc && other.child === arc.child;
  const { left, right } = jointOf(matched, arc);
  const low = left === NONE ? -Infinity : matched.arcs[left].position;
  const high = right === NONE ? Infinity : matched.arcs[right].position;
  return (other) => other !== arc && other.parent === arc.parent && other.position > low && other.position < high;
}
