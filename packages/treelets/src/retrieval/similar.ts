import { seek } from "../store/arrays.ts";
import type { AnyTree } from "../store/kinds.ts";
import type { Treebank } from "../store/treebank.ts";
import { countLabel, findLabel } from "./links.ts";
import type { Matched } from "./matcher.ts";
import type { QueryNode } from "./query.ts";
import { describeTreelet, matcherFor, matchTreelets, type RetrieveOptions, type Treelet } from "./retrieve.ts";

export interface SimilarOptions extends Omit<RetrieveOptions, "all"> {
  /** The most trees to return. The default is 3 for `findPrecedents`, and 10 for `findSimilar`. */
  readonly limit?: number;
}

export interface SimilarTree {
  /** The tree's number in the index, counted from 0 in the order in which trees were added. */
  readonly tree: number;
  readonly score: number;
  /** The treelets that the tree shares with the query, largest first. Each has a node that the earlier ones lack. */
  readonly pieces: readonly Treelet[];
}

export interface SimilarTrees {
  readonly trees: readonly SimilarTree[];
  readonly truncated: boolean;
}

/** The indexed trees that share the largest pieces with a query, best first. */
export function findPrecedents(bank: Treebank, query: AnyTree, options: SimilarOptions = {}): SimilarTrees {
  // A score's integer part is the size of the largest shared treelet. The other treelets only break ties.
  const combine = (best: number, sum: number) => best + sum / (sum + best * best);
  return rankTrees(bank, query, { limit: 3, ...options }, (_, size) => size, combine);
}

/** The indexed trees most like a query. A shared node counts for more if its label is rare, and its piece large. */
export function findSimilar(bank: Treebank, query: AnyTree, options: SimilarOptions = {}): SimilarTrees {
  const rarities = new Map<QueryNode, number>();
  const worth = (node: QueryNode, size: number) => {
    if (!rarities.has(node)) rarities.set(node, Math.log(1 + bank.trees / countLabel(bank, node).trees));
    return (rarities.get(node) as number) * (1 + Math.log(size));
  };
  return rankTrees(bank, query, { limit: 10, ...options }, worth, (_, sum) => sum);
}

interface SharedPiece {
  readonly matched: Matched;
  readonly nodes: readonly QueryNode[];
  readonly trees: Int32Array;
}

/**
 * Ranks the indexed trees. For each node of the query, a tree gains the `worth` of the largest shared piece that holds
 * that node. `combine` makes the score from the highest of those gains and their sum.
 */
function rankTrees(
  bank: Treebank,
  query: AnyTree,
  options: SimilarOptions,
  worth: (node: QueryNode, pieceSize: number) => number,
  combine: (best: number, sum: number) => number,
): SimilarTrees {
  const matcher = matcherFor(bank, options);
  const pieces: SharedPiece[] = Array.from(matchTreelets(matcher, query, options), (matched) => ({
    matched,
    nodes: [matched.top, ...matched.arcs.map(({ child }) => child)],
    trees: matched.arcs.length > 0 ? matched.trees : findLabel(bank, matched.top).tree,
  })).sort((a, b) => b.nodes.length - a.nodes.length);

  const offersByNode: { trees: Int32Array; worth: number }[][] = [];
  for (const { nodes, trees } of pieces) {
    for (const node of nodes) {
      offersByNode[node.id] ??= [];
      offersByNode[node.id].push({ trees, worth: worth(node, nodes.length) });
    }
  }
  const [best, scores] = [new Float64Array(bank.trees), new Float64Array(bank.trees)];
  const lastNode = new Int32Array(bank.trees);
  offersByNode.forEach((offers, node) => {
    for (const { trees, worth } of offers) {
      for (let at = 0; at < trees.length; at++) {
        const tree = trees[at];
        if (lastNode[tree] === node) continue;
        lastNode[tree] = node;
        scores[tree] += worth;
        best[tree] = Math.max(best[tree], worth);
      }
    }
  });
  for (let tree = 0; tree < bank.trees; tree++) if (best[tree] > 0) scores[tree] = combine(best[tree], scores[tree]);

  const trees = bestTrees(bank, scores, options.limit ?? 0).map((tree) => ({
    tree,
    score: scores[tree],
    pieces: piecesIn(tree, pieces).map(({ matched }) => describeTreelet(bank, matched)),
  }));
  return { trees, truncated: matcher.budget.truncated };
}

/** The `limit` best-scoring trees. On a tie the smaller tree wins, since less of it differs from the query. */
function bestTrees(bank: Treebank, scores: Float64Array, limit: number): number[] {
  const cutoff = scores.toSorted()[Math.max(scores.length - limit, 0)];
  const candidates: { tree: number; size: number }[] = [];
  scores.forEach((score, tree) => {
    if (score > 0 && score >= cutoff) candidates.push({ tree, size: bank.sizeOf(tree) });
  });
  candidates.sort((a, b) => scores[b.tree] - scores[a.tree] || a.size - b.size);
  return candidates.slice(0, limit).map(({ tree }) => tree);
}

function piecesIn(tree: number, pieces: readonly SharedPiece[]): SharedPiece[] {
  const covered = new Set<number>();
  return pieces.filter(({ nodes, trees }) => {
    if (trees[seek(trees, tree)] !== tree || nodes.every(({ id }) => covered.has(id))) return false;
    for (const { id } of nodes) covered.add(id);
    return true;
  });
}
