import { partition } from "../store/partition.ts";
import { perMillion, type Treebank } from "../store/treebank.ts";
import { TREE } from "./conditions.ts";
import type { Executor } from "./execute.ts";
import type { Batch } from "./kernels.ts";
import { compileKey, type Key } from "./keys.ts";
import { Scope } from "./scope.ts";
import { type KeySyntax, partsOf } from "./syntax.ts";

export interface Group {
  /** The group's value for each key, in the order of the keys. */
  readonly values: readonly string[];
  readonly matches: number;
  readonly sentences: number;
  /** The divisor of `perMillion`: the words in all searched trees that share the group's values of any `meta` keys. */
  readonly words: number;
  readonly perMillion: number;
}

/** The steps charged to the budget for reading one key of one match. */
const STEPS_PER_KEY = 20;

/** A node of a trie over the keys' values. Its leaves are the groups. */
class Branch {
  matches = 0;
  sentences = 0;
  lastTree = -1;
  next: Map<string, Branch> | undefined = undefined;

  constructor(readonly values: readonly string[]) {}
}

export class Grouper {
  readonly #keys: Key[];
  readonly #metaKeys: string[];
  readonly #root = new Branch([]);
  readonly #groups: Branch[] = [];
  #prepared?: { executor: Executor; keys: ReturnType<Key>[] };

  constructor(
    private readonly bank: Treebank,
    keys: readonly { readonly text: string; readonly key: KeySyntax }[],
    pattern: Scope,
  ) {
    this.#keys = keys.map(({ text, key }) => compileKey(key, new Scope(pattern.context.reading(text), pattern)));
    this.#metaKeys = keys
      .flatMap(({ key }) => partsOf(key))
      .flatMap((key) => (key.kind === "first" && key.terms[0].kind === "meta" ? [key.terms[0].key.text] : []));
  }

  add(executor: Executor, treeNumber: (tree: number) => number, batch: Batch): void {
    if (this.#prepared?.executor !== executor)
      this.#prepared = { executor, keys: this.#keys.map((key) => key(executor)) };
    const readers = this.#prepared.keys.map((key) => key(batch));
    const [{ selection, count }, trees] = [batch, batch.columns[TREE]];
    for (let at = 0; at < count; at++) {
      const match = selection[at];
      let group = this.#root;
      for (let key = 0; key < readers.length; key++) {
        const value = readers[key](match);
        group = group.next?.get(value) ?? branchOff(group, value);
      }
      const tree = treeNumber(trees[match]);
      if (group.matches++ === 0) this.#groups.push(group);
      if (group.lastTree !== tree) group.sentences++;
      group.lastTree = tree;
    }
    executor.budget.spend(count * readers.length * STEPS_PER_KEY);
  }

  groups(): Group[] {
    const wordsLike = partSizes(this.bank, this.#metaKeys);
    return this.#groups
      .sort((a, b) => b.matches - a.matches || compareValues(a.values, b.values))
      .map(({ values, matches, sentences, lastTree }) => {
        const words = wordsLike(lastTree);
        return { values, matches, sentences, words, perMillion: perMillion(matches, words) };
      });
  }
}

function branchOff(parent: Branch, value: string): Branch {
  const branch = new Branch(parent.values.concat(value));
  parent.next = (parent.next ?? new Map()).set(value, branch);
  return branch;
}

function compareValues(first: readonly string[], second: readonly string[]): number {
  let at = 0;
  while (at < first.length - 1 && first[at] === second[at]) at++;
  return first[at] < second[at] ? -1 : 1;
}

/** Returns a function that gives the number of words in all trees with the same metadata values as a given tree. */
function partSizes(bank: Treebank, keys: readonly string[]): (tree: number) => number {
  if (keys.length === 0) return () => bank.words;
  const { parts, partOfTree } = partition(bank, keys);
  return (tree) => parts[partOfTree[tree]].words;
}
