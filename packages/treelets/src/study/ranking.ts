import TinyQueue from "tinyqueue";
import type { PageOptions } from "../search/search.ts";

export interface RankOptions<Score extends string> extends PageOptions {
  /** The score to sort by, highest first. The default is `logLikelihood`, negated for what is rarer than expected. */
  readonly rankBy?: Score;
  /** Sorts from the lowest score to the highest. */
  readonly reverse?: boolean;
  /** Leaves out items with fewer matches than this. The other items' scores do not change. */
  readonly minCount?: number;
}

/** One page of the items, by descending score. Ties keep the order of the items. */
export function rank<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
  { offset = 0, limit = Infinity, reverse }: RankOptions<string>,
): Item[] {
  const scores = items.map((item) => (reverse ? -scoreOf(item) : scoreOf(item)));
  // Use a heap rather than a full sort, since a page is usually a few dozen items out of up to millions.
  const queue = new TinyQueue(
    items.map((_, at) => at),
    (a, b) => scores[b] - scores[a] || a - b,
  );
  const length = Math.min(offset + limit, items.length);
  return Array.from({ length }, () => items[queue.pop() as number]).slice(offset);
}
