import type { Budget } from "../budget.ts";
import type { Treebank } from "../store/treebank.ts";
import { findLinks, type Links, type Lookup } from "./links.ts";
import type { ArcLabels } from "./query.ts";

/** An arc's list of occurrences is cached only if finding it took at least this many steps per segment. */
const MIN_CACHED_STEPS = 500;

/** The cache's capacity: it holds this many links (occurrences of arcs) for each node of the index. */
const LINKS_PER_NODE = 2;

/** The memory overhead of one cache entry, measured in links. */
const LINKS_PER_ENTRY = 100;

interface LinkCache {
  /** The cached lists and the steps that each took to find, least recently used first. */
  readonly lists: Map<string, { readonly links: Links; readonly steps: number }>;
  length: number;
}

const caches = new WeakMap<Treebank, LinkCache>();

/**
 * `findLinks`, with a least-recently-used cache: most queries share the same few arcs between tags and function words,
 * which have the longest lists. A hit costs the budget as much as a miss, so that no result depends on earlier queries.
 */
export function cachedLinks(bank: Treebank, arc: ArcLabels, budget: Budget, lookup?: Lookup): Links {
  const cache: LinkCache = caches.get(bank) ?? { lists: new Map(), length: 0 };
  caches.set(bank, cache);
  const { parent, child, relation, side, gap } = arc;
  const key = JSON.stringify([parent.column, parent.label, child.column, child.label, relation, side, gap, lookup]);
  const cached = cache.lists.get(key);
  if (cached) {
    cache.lists.delete(key);
    cache.lists.set(key, cached);
    budget.spend(cached.steps);
    return cached.links;
  }
  const before = budget.spent;
  const links = findLinks(bank, arc, budget, lookup);
  const steps = budget.spent - before;
  if (steps < MIN_CACHED_STEPS * bank.segments.length) return links;
  cache.lists.set(key, { links, steps });
  cache.length += links.tree.length + LINKS_PER_ENTRY;
  for (const [oldest, { links }] of cache.lists) {
    if (cache.length <= LINKS_PER_NODE * bank.nodes) break;
    cache.lists.delete(oldest);
    cache.length -= links.tree.length + LINKS_PER_ENTRY;
  }
  return links;
}
