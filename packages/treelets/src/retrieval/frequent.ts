import { InputError } from "@espalier/io";
import TinyQueue from "tinyqueue";
import { Budget } from "../budget.ts";
import { seek } from "../store/arrays.ts";
import { NONE } from "../store/derive.ts";
import type { Column } from "../store/kinds.ts";
import { normalised } from "../store/normalised.ts";
import type { Segment } from "../store/segment.ts";
import { stepFrom } from "../store/steps.ts";
import { perMillion, type Treebank } from "../store/treebank.ts";
import { ABSENT } from "../store/vocabulary.ts";
import { type Matched, Matcher } from "./matcher.ts";
import { matchShape } from "./occurrences.ts";
import type { LabelColumn } from "./query.ts";
import { describeTreelet, type Retrieval, type Treelet } from "./retrieve.ts";
import { precomputedKey, type Shape, type ShapeNode } from "./shape.ts";

export interface FrequentOptions {
  /** How many treelets to list. The default is 50. */
  readonly limit?: number;
  /** The fewest nodes in a listed treelet. The default is 2. */
  readonly minSize?: number;
  readonly maxSize?: number;
  readonly label?: LabelColumn;
  /** Relations to leave out, such as `punct`. */
  readonly skip?: readonly string[];
  readonly budget?: number;
}

export interface FrequentTreelet extends Omit<Treelet, "nodes" | "penalty"> {
  /** The treelet's occurrences per million words. */
  readonly perMillion: number;
}

/** The treelet `base` with `node` added last in preorder. */
interface Candidate {
  readonly base: Shape;
  readonly node: ShapeNode;
  trees: number;
}

/** The steps charged to the budget for each queued candidate. One step is one comparison in a join. */
const STEPS_PER_CANDIDATE = 30;

/** Lists the treelets that occur in the most trees, commonest first. */
export function frequentTreelets(
  bank: Treebank,
  options: FrequentOptions = {},
): { readonly treelets: FrequentTreelet[] } & Pick<Retrieval, "truncated"> {
  const budget = new Budget(options.budget ?? 100_000_000 + 200 * bank.nodes);
  const treelets = Array.from(budget.within(mine(bank, budget, options)), (matched) => {
    const { text, occurrences, trees, shape } = describeTreelet(bank, matched);
    return { text, occurrences, perMillion: perMillion(occurrences, bank.words), trees, shape };
  });
  return { treelets, truncated: budget.truncated };
}

/** The occurrence lists of the commonest treelets of three nodes or more, to be stored as `bank.precomputed`. */
export function precomputeTreelets(bank: Treebank, limit: number, label?: LabelColumn): Map<string, Int32Array> {
  const treelets = mine(bank, new Budget(Infinity), { limit, label, minSize: 3 });
  return new Map(Array.from(treelets, (matched) => [precomputedKey(matched), matched.entries]));
}

/**
 * Yields treelets from the commonest down. A treelet is in no more trees than its parts are, so a priority queue gives
 * that order. Nodes are only added last in preorder (rightmost extension), so each treelet is reached once.
 */
function* mine(bank: Treebank, budget: Budget, options: FrequentOptions): Generator<Matched> {
  const { limit = 50, minSize = 2, maxSize = Infinity, label = "lemma", skip = [] } = options;
  if (bank.kind === "forest") {
    throw new InputError("frequent treelets are not supported in packed forests.", {
      remedy: "Use an index of trees.",
    });
  }
  const columns: Column[] = bank.kind === "dependency" ? [label] : ["form", "upos"];
  const queue = new TinyQueue(loneNodes(bank, columns), (a, b) => b.trees - a.trees || a.base.length - b.base.length);
  for (let listed = 0; listed < limit && minSize <= maxSize && queue.length > 0; ) {
    const { base, node } = queue.pop() as Candidate;
    const shape = [...base, node];
    // Use a new matcher for each treelet. A matcher keeps every list that it reads, so reusing one would hold memory.
    const matcher = new Matcher(bank, budget);
    const matched = matchShape(matcher, shape);
    if (shape.length >= minSize) {
      listed++;
      yield matched;
    }
    if (shape.length < maxSize)
      for (const candidate of extensions(matcher, matched, shape, columns, skip)) queue.push(candidate);
  }
}

class Tally {
  readonly #candidates = new Map<string, Candidate>();

  constructor(private readonly base: Shape) {}

  add(node: ShapeNode, trees: number): void {
    const key = `${node.parent}\t${node.column}\t${node.relation}\t${node.label}`;
    const candidate = this.#candidates.get(key);
    if (candidate) candidate.trees += trees;
    else this.#candidates.set(key, { base: this.base, node, trees });
  }

  get candidates(): Candidate[] {
    return [...this.#candidates.values()];
  }
}

function loneNodes(bank: Treebank, columns: readonly Column[]): Candidate[] {
  const tally = new Tally([]);
  for (const segment of bank.segments.map((each) => normalised(each, columns))) {
    for (const column of columns) {
      const frequencies = segment.frequencies(column);
      segment.vocabulary(column).values.forEach((label, id) => {
        if (id !== ABSENT && frequencies[2 * id] > 0)
          tally.add({ column, label, parent: NONE }, frequencies[2 * id + 1]);
      });
    }
  }
  return tally.candidates;
}

function extensions(
  matcher: Matcher,
  matched: Matched,
  shape: Shape,
  columns: readonly Column[],
  skip: readonly string[],
): Candidate[] {
  const { bank, budget } = matcher;
  const { trees, rows } = matcher.images(matched);
  const tally = new Tally(shape);
  bank.segments.forEach((written, at) => {
    const segment = normalised(written, columns);
    const [start, end] = [seek(trees, bank.firstTrees[at]), seek(trees, bank.firstTrees[at + 1])];
    if (start === end) return;
    const { firstChild, nextSibling } = segment.childSteps;
    const relations = segment.vocabulary("deprel").values;
    // Rightmost extension: the new node is a child of the last node, or a later child of one of its ancestors.
    for (let parent = shape.length - 1, last = NONE; parent !== NONE; last = parent, parent = shape[parent].parent) {
      const [first, from] = last === NONE ? [firstChild, rows[parent]] : [nextSibling, rows[last]];
      const firsts = from.subarray(start, end).map((row) => stepFrom(row - bank.firstRows[at], first));
      for (const column of columns) {
        const counts = countChildren(segment, firsts, trees.subarray(start), column);
        budget.spend(firsts.length * 4 + counts.size * STEPS_PER_CANDIDATE);
        const labels = segment.vocabulary(column).values;
        for (const [key, count] of counts) {
          const relation = relations[key % relations.length] || undefined;
          const label = labels[Math.floor(key / relations.length)];
          if (!(relation && skip.includes(relation))) tally.add({ column, label, parent, relation }, count.trees);
        }
      }
    }
  });
  return tally.candidates;
}

/**
 * Counts, for each pair of label and relation, the trees that have it among the rows `firsts` and their right siblings.
 * The row `firsts[i]` lies in `trees[i]`.
 */
function countChildren(
  segment: Segment,
  firsts: Int32Array,
  trees: Int32Array,
  column: Column,
): Map<number, { trees: number }> {
  const { nextSibling } = segment.childSteps;
  const [labels, relations] = [segment.column(column), segment.column("deprel")];
  const relationCount = segment.vocabulary("deprel").length;
  const counts = new Map<number, { trees: number; lastTree: number }>();
  for (let at = 0; at < firsts.length; at++) {
    for (let row = firsts[at]; row !== NONE; row = stepFrom(row, nextSibling)) {
      if (labels[row] === ABSENT) continue;
      const key = labels[row] * relationCount + relations[row];
      const count = counts.get(key);
      if (!count) counts.set(key, { trees: 1, lastTree: trees[at] });
      else if (count.lastTree !== trees[at]) {
        count.trees++;
        count.lastTree = trees[at];
      }
    }
  }
  return counts;
}
