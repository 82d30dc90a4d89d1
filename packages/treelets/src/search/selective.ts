import { Excerpt } from "../store/excerpt.ts";
import type { Segment } from "../store/segment.ts";
import type { Block } from "./conditions.ts";
import { ColumnFilter } from "./node-filter.ts";

/** A selective test passes less than this share of the rows. With more, every stored chunk would be read anyway. */
const SELECTIVE_SHARE = 1 / 2000;

/**
 * Loading whole columns takes far longer than a selective request. So while a segment is mostly on disk,
 * such a request runs on an excerpt: the trees that pass its rarest test.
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
