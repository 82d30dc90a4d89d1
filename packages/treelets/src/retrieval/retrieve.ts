import { Budget } from "../budget.ts";
import { countDistinct } from "../store/arrays.ts";
import { type AnyTree, isForest, type Kind } from "../store/kinds.ts";
import { perMillion, type Treebank } from "../store/treebank.ts";
import { growTreelets } from "./grow.ts";
import { countLabel, type Lookup } from "./links.ts";
import { type Matched, Matcher } from "./matcher.ts";
import { type MatchOptions, querySeeds } from "./query.ts";
import { formatShape, type Shape, shapeOf } from "./shape.ts";

export interface RetrieveOptions extends MatchOptions {
  /** Lists every treelet that occurs, even if all its occurrences extend to the same larger treelet. */
  readonly all?: boolean;
  /** The most nodes in a treelet. A treelet is never left out in favour of one that exceeds this size. */
  readonly maxSize?: number;
  /** The most tags and gaps in a treelet. The default is 2 with `tag`, and else 1. */
  readonly maxPenalty?: number;
  /** The steps of work after which the result is `truncated`. */
  readonly budget?: number;
  /** How pairs of labels are looked up. Both ways give the same results, and the default, `paths`, is faster. */
  readonly lookup?: Lookup;
}

export interface Treelet {
  /** The query nodes in the treelet, ascending: word IDs, or positions from 1 in preorder or in a forest's nodes. */
  readonly nodes: readonly number[];
  readonly text: string;
  readonly occurrences: number;
  readonly trees: number;
  readonly penalty: number;
  readonly shape: Shape;
}

export interface Retrieval {
  /** The treelets found: lowest penalty first, then largest, then commonest. */
  readonly treelets: readonly (Treelet & { readonly perMillion: number })[];
  /** True if the budget ran out. The listed treelets are correct, but some are missing. */
  readonly truncated: boolean;
}

/** The fixed part of the default budget. Trees with phrase categories need more, as they share many more treelets. */
const BASE_BUDGETS: Readonly<Record<Kind, number>> = { dependency: 2e7, plain: 2e7, constituent: 1e8, forest: 1e8 };

/** Creates a matcher. Its default budget grows with the index, since lists of occurrences do. */
export function matcherFor(bank: Treebank, { budget, lookup }: Pick<RetrieveOptions, "budget" | "lookup">): Matcher {
  return new Matcher(bank, new Budget(budget ?? BASE_BUDGETS[bank.kind] + 20 * bank.nodes), lookup);
}

/** The query's treelets with their occurrences, for as long as the matcher's budget lasts. */
export function matchTreelets(matcher: Matcher, query: AnyTree, options: RetrieveOptions): Iterable<Matched> {
  const { all = false, maxSize = Infinity, maxPenalty = options.tag ? 2 : 1 } = options;
  function* search() {
    const seeds = querySeeds(query, matcher.bank.kind, options, matcher.budget);
    // A cap on size turns pruning off, so it is ignored if the whole query fits within it.
    const fitsWhole = seeds.length <= maxSize && ["dependency", "plain"].includes(matcher.bank.kind);
    yield* growTreelets(matcher, seeds, { all, maxSize: fitsWhole ? Infinity : maxSize, maxPenalty });
  }
  return matcher.budget.within(search());
}

export function describeTreelet(bank: Treebank, matched: Matched): Treelet {
  const { top, arcs, trees } = matched;
  const shape = shapeOf(matched);
  const counts = arcs.length === 0 ? countLabel(bank, top) : { occurrences: trees.length, trees: countDistinct(trees) };
  return {
    nodes: [top.id, ...arcs.map(({ child }) => child.id)].sort((a, b) => a - b),
    text: formatShape(shape),
    occurrences: counts.occurrences,
    trees: counts.trees,
    penalty: shape.reduce((sum, { tag, gap }) => sum + (tag ? 1 : 0) + (gap ? 1 : 0), 0),
    shape,
  };
}

/** Finds the treelets (connected pieces) of a query tree that occur in the index. */
export function retrieve(bank: Treebank, query: AnyTree, options: RetrieveOptions = {}): Retrieval {
  const matcher = matcherFor(bank, options);
  let treelets = Array.from(matchTreelets(matcher, query, options), (matched) => {
    const treelet = describeTreelet(bank, matched);
    return Object.assign(treelet, { perMillion: perMillion(treelet.occurrences, bank.words) });
  });
  // Remove duplicates, which arise when alternative hyperedges join the same nodes in the same way.
  if (isForest(query)) treelets = [...new Map(treelets.map((t) => [`${t.nodes} ${t.text}`, t])).values()];
  treelets.sort((a, b) => a.penalty - b.penalty || b.nodes.length - a.nodes.length || b.occurrences - a.occurrences);
  return { treelets, truncated: matcher.budget.truncated };
}
