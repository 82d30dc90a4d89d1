import type { Budget } from "../budget.ts";
import type { Treebank } from "../store/treebank.ts";
import { findLinks, type Links, type Lookup } from "./links.ts";
import type { ArcLabels } from "./query.ts";

/** A list is kept if it took this many steps for each segment. */
const KEPT_FROM_STEPS = 500;

/** An index keeps this many links for each of its nodes. */
const LINKS_PER_NODE = 2;

/** An empty list takes as much memory as this many links. */
const OVERHEAD = 100;

interface Shelf {
  /** The least recently used comes first. */
  readonly lists: Map<string, { readonly links: Links; readonly steps: number }>;
  length: number;
}

const shelves = new WeakMap<Treebank, Shelf>();

/**
 * The same few pairs of tags and function words, with the longest lists, are in most queries. So an index keeps those.
 * They cost the budget the same either way, so that no result depends on the queries before it.
 */
export function keptLinks(bank: Treebank, arc: ArcLabels, budget: Budget, lookup?: Lookup): Links {
  const shelf: Shelf = shelves.get(bank) ?? { lists: new Map(), length: 0 };
  shelves.set(bank, shelf);
  const { parent, child, relation, side, gap } = arc;
  const key = JSON.stringify([parent.column, parent.label, child.column, child.label, relation, side, gap, lookup]);
  const kept = shelf.lists.get(key);
  if (kept) {
    shelf.lists.delete(key);
    shelf.lists.set(key, kept);
    budget.spend(kept.steps);
    return kept.links;
  }
  const before = budget.spent;
  const links = findLinks(bank, arc, budget, lookup);
  const steps = budget.spent - before;
  if (steps < KEPT_FROM_STEPS * bank.segments.length) return links;
  shelf.lists.set(key, { links, steps });
  shelf.length += links.tree.length + OVERHEAD;
  for (const [oldest, { links }] of shelf.lists) {
    if (shelf.length <= LINKS_PER_NODE * bank.nodes) break;
    shelf.lists.delete(oldest);
    shelf.length -= links.tree.length + OVERHEAD;
  }
  return links;
}
