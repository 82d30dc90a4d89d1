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
  /** Lists every non-empty treelet, not just the maximal ones. */
  readonly all?: boolean;
  /** The most nodes in a treelet. Only treelets within the cap dominate. */
  readonly maxSize?: number;
  /** The most tags and gaps in a treelet. The default is 2 with `tag`, and else 1. */
  readonly maxPenalty?: number;
  /** The steps of work after which the result is `truncated`. */
  readonly budget?: number;
  /** How pairs of labels are looked up. The results are the same, and the default, `paths`, is the faster. */
  readonly lookup?: Lookup;
}

export interface Treelet {
  /** The query's nodes, ascending: word IDs, or numbers from 1 in preorder, or as a forest lists them. */
  readonly nodes: readonly number[];
  readonly text: string;
  readonly occurrences: number;
  readonly trees: number;
  readonly penalty: number;
  readonly shape: Shape;
}

export interface Retrieval {
  /** Lowest penalty first, then largest, then commonest. */
  readonly treelets: readonly (Treelet & { readonly perMillion: number })[];
  /** The budget ran out. What is listed is right, but some treelets are missing. */
  readonly truncated: boolean;
}

/** Categories recur far more than words do, so trees that have them share many more treelets. */
const BASE_BUDGETS: Readonly<Record<Kind, number>> = { dependency: 2e7, plain: 2e7, constituent: 1e8, forest: 1e8 };

/** Lists grow with the index, so the budget does too. */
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

/** Finds the pieces of a query tree that the index holds. */
export function retrieve(bank: Treebank, query: AnyTree, options: RetrieveOptions = {}): Retrieval {
  const matcher = matcherFor(bank, options);
  let treelets = Array.from(matchTreelets(matcher, query, options), (matched) => {
    const treelet = describeTreelet(bank, matched);
    return Object.assign(treelet, { perMillion: perMillion(treelet.occurrences, bank.words) });
  });
  // Rival hyperedges can join the same nodes in the same way.
  if (isForest(query)) treelets = [...new Map(treelets.map((t) => [`${t.nodes} ${t.text}`, t])).values()];
  treelets.sort((a, b) => a.penalty - b.penalty || b.nodes.length - a.nodes.length || b.occurrences - a.occurrences);
  return { treelets, truncated: matcher.budget.truncated };
}
