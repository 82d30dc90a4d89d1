import { countDistinct } from "../store/arrays.ts";
import type { Kind, TreeOfKind } from "../store/kinds.ts";
import type { Origin, Treebank } from "../store/treebank.ts";
import { loneNode, type Matched, type Matcher } from "./matcher.ts";
import { connect, queryNode } from "./query.ts";
import { matcherFor } from "./retrieve.ts";
import { checkShape, type Shape } from "./shape.ts";

export interface Occurrence<K extends Kind = Kind> extends Origin {
  readonly tree: number;
  readonly sentence: TreeOfKind[K];
  /** For each node of the treelet's shape, the ID of the matching node in this tree. */
  readonly nodes: readonly number[];
}

export interface Occurrences<K extends Kind = Kind> {
  readonly occurrences: number;
  readonly trees: number;
  readonly hits: readonly Occurrence<K>[];
  /** True if the budget ran out. No occurrences are then returned. */
  readonly truncated: boolean;
}

export function matchShape(matcher: Matcher, shape: Shape): Matched {
  const nodes = shape.map(({ column, label }, at) => queryNode(at + 1, column, label));
  return shape.reduce(
    (matched, node, at) =>
      at === 0 ? matched : matcher.extend(matched, connect(nodes[node.parent], nodes[at], at, node)),
    loneNode(nodes[0]),
  );
}

/** One page of a treelet's occurrences (by default the first 20), in the order of their trees. */
export function findOccurrences<K extends Kind>(
  bank: Treebank<K>,
  shape: Shape,
  {
    offset = 0,
    limit = 20,
    budget,
  }: { readonly offset?: number; readonly limit?: number; readonly budget?: number } = {},
): Occurrences<K> {
  checkShape(shape);
  const matcher = matcherFor(bank, { budget });
  const images = matcher.budget.attempt(() => matcher.images(matchShape(matcher, shape)));
  if (!images) return { occurrences: 0, trees: 0, hits: [], truncated: true };
  const hits = Array.from(images.trees.subarray(offset, offset + limit), (tree, at) => {
    const { anchor } = bank.locate(tree);
    return {
      tree,
      ...bank.origin(tree),
      sentence: bank.tree(tree),
      nodes: images.rows.map((rows) => rows[offset + at] - anchor),
    };
  });
  return { occurrences: images.trees.length, trees: countDistinct(images.trees), hits, truncated: false };
}
