import { Budget } from "../budget.ts";
import { seek } from "../store/arrays.ts";
import { Excerpt } from "../store/excerpt.ts";
import type { Kind } from "../store/kinds.ts";
import { Treebank } from "../store/treebank.ts";
import { compileBlock } from "./compile.ts";
import { TREE } from "./conditions.ts";
import { Context, type Warning } from "./context.ts";
import { Executor } from "./execute.ts";
import { mark } from "./kernels.ts";
import { parseCondition } from "./parse.ts";
import { Scope } from "./scope.ts";

/** Some trees of a treebank, as a treebank of their own. They are numbered from 0 again; see `numberInIndex`. */
export class Subcorpus<K extends Kind = Kind> extends Treebank<K> {
  /** For each tree of the subcorpus, its number in `source`. */
  readonly #numbers: Int32Array;

  constructor(
    private readonly source: Treebank<K>,
    /** For each tree of `source`, 1 if it is in the subcorpus, and otherwise 0. */
    private readonly members: Uint8Array,
    /** Likely mistakes in the condition that selected the subcorpus. */
    readonly warnings: readonly Warning[] = [],
  ) {
    const numbers = Int32Array.from(members.keys()).filter((tree) => members[tree]);
    const segments = source.segments.flatMap((segment, at) => {
      const [first, end] = [source.firstTrees[at], source.firstTrees[at + 1]];
      const trees = numbers.subarray(seek(numbers, first), seek(numbers, end)).map((tree) => tree - first);
      if (trees.length === 0) return [];
      return trees.length === segment.size.trees ? segment : new Excerpt(segment, trees);
    });
    super(source.kind, segments, source.metadata.fileName, source.whole);
    this.#numbers = numbers;
  }

  override numberInIndex(tree: number): number {
    return this.source.numberInIndex(this.#numbers[tree]);
  }

  /** The complement: the trees of `source` that are not in this subcorpus. */
  rest(): Subcorpus<K> {
    return new Subcorpus(
      this.source,
      this.members.map((isMember) => 1 - isMember),
    );
  }
}

/**
 * The trees that meet a condition, which is written like the inside of a `global` block:
 * `genre = news|academic; file = /.*train.+/`. Throws a `RequestError` if it is faulty.
 */
export function subcorpus<K extends Kind>(bank: Treebank<K>, condition: string): Subcorpus<K> {
  const context = new Context(bank, condition);
  const block = compileBlock(parseCondition(condition), new Scope(context));
  const members = new Uint8Array(bank.trees);
  for (const [at, segment] of bank.segments.entries()) {
    const ofSegment = members.subarray(bank.firstTrees[at]);
    for (const batch of new Executor(segment, new Budget(Infinity)).matches(block))
      mark(batch, batch.columns[TREE], ofSegment, 1);
  }
  return new Subcorpus(bank, members, context.warnings);
}
