import { Excerpt } from "../store/excerpt.ts";
import type { Segment } from "../store/segment.ts";
import type { Block } from "./conditions.ts";
import { ColumnFilter } from "./node-filter.ts";

/** The largest share of rows that a test may pass for an excerpt to be used. Above it, every chunk is read anyway. */
const SELECTIVE_SHARE = 1 / 2000;

/**
 * The trees that pass a request's rarest test, as a small segment to search instead of the whole one. This avoids
 * loading whole columns, which takes far longer than such a search. Returns undefined if the segment is already in
 * memory, or if an excerpt would save nothing.
 */
export function excerptFor(segment: Segment, { variables, conditions }: Block): Excerpt | undefined {
  const readsOneNode = variables.length === 1 && conditions.every(({ kind }) => kind === "node");
  if (!segment.isMostlyOnDisk || readsOneNode) return undefined;
  const [rarest] = conditions
    .flatMap((condition) =>
      condition.kind === "node" && condition.alternatives.length === 1 ? condition.alternatives[0] : [],
    )
    .filter(({ isSlow }) => !isSlow)
    .map((test) => new ColumnFilter(segment, test))
    .sort((a, b) => a.count - b.count);
  if (!rarest || rarest.count === 0 || rarest.count > SELECTIVE_SHARE * segment.size.rows) return undefined;
  const trees = segment.treesOf(rarest.rows());
  return new Excerpt(
    segment,
    trees.filter((tree, at) => at === 0 || tree !== trees[at - 1]),
  );
}
