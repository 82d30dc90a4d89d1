import TinyQueue from "tinyqueue";
import type { PageOptions } from "../search/search.ts";

export interface RankOptions<Score extends string> extends PageOptions {
  /** The score to sort by, highest first. The default is `logLikelihood`, negated for what is rarer than expected. */
  readonly rankBy?: Score;
  /** Starts from the other end. */
  readonly reverse?: boolean;
  /** Leaves out what has fewer matches. That changes no score. */
  readonly minCount?: number;
}

/** One page of the items, by descending score. Ties keep the order of the items. */
export function rank<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
  { offset = 0, limit = Infinity, reverse }: RankOptions<string>,
): Item[] {
  const scores = items.map((item) => (reverse ? -scoreOf(item) : scoreOf(item)));
  // A heap, since a page is mostly a few dozen of what may be millions.
  const queue = new TinyQueue(
    items.map((_, at) => at),
    (a, b) => scores[b] - scores[a] || a - b,
  );
  const length = Math.min(offset + limit, items.length);
  return Array.from({ length }, () => items[queue.pop() as number]).slice(offset);
}
