import { partition } from "../store/partition.ts";
import { stepFrom } from "../store/steps.ts";
import { perMillion, type Treebank } from "../store/treebank.ts";
import { compileBlock } from "./compile.ts";
import { type Reading, TREE } from "./conditions.ts";
import { Context } from "./context.ts";
import type { Executor } from "./execute.ts";
import { featureReader, RELATION } from "./features.ts";
import type { Batch } from "./kernels.ts";
import { parseKey } from "./parse.ts";
import { Scope } from "./scope.ts";
import type { KeySyntax } from "./syntax.ts";

export interface Group {
  /** One for each key. */
  readonly values: readonly string[];
  readonly matches: number;
  readonly sentences: number;
  /** The size of the trees that have its values of the `meta` keys; without such keys, of all that was searched. */
  readonly words: number;
  readonly perMillion: number;
}

export const UNDEFINED = "__undefined__";

/** What putting a match in its group costs for each key, next to a kernel's step. */
const STEPS_PER_KEY = 20;

/** A key is prepared once for each segment, then once for each batch, and then read for each match. */
type Key = (executor: Executor) => (batch: Batch) => (match: number) => string;

export class Grouper {
  readonly #keys: Key[];
  readonly #metaKeys: string[];
  readonly #groups = new Map<string, { values: string[]; matches: number; sentences: number; lastTree: number }>();
  #prepared?: { executor: Executor; keys: ReturnType<Key>[] };

  constructor(
    private readonly bank: Treebank,
    keys: readonly string[],
    pattern: Scope,
  ) {
    const parsed = keys.map(parseKey);
    const scopeOf = (text: string) => new Scope(new Context(bank, text, pattern.context.warnings), pattern);
    this.#keys = parsed.map((key, at) => compileKey(key, scopeOf(keys[at])));
    this.#metaKeys = parsed.flatMap(metaKeysOf);
  }

  add(executor: Executor, treeNumber: (tree: number) => number, batch: Batch): void {
    if (this.#prepared?.executor !== executor)
      this.#prepared = { executor, keys: this.#keys.map((key) => key(executor)) };
    const readers = this.#prepared.keys.map((key) => key(batch));
    for (let at = 0; at < batch.count; at++) {
      const match = batch.selection[at];
      const values = readers.map((read) => read(match));
      const name = values.length === 1 ? values[0] : values.join("\n");
      let group = this.#groups.get(name);
      if (!group) {
        group = { values, matches: 0, sentences: 0, lastTree: -1 };
        this.#groups.set(name, group);
      }
      const tree = treeNumber(batch.columns[TREE][match]);
      group.matches++;
      if (group.lastTree !== tree) group.sentences++;
      group.lastTree = tree;
    }
    executor.budget.spend(batch.count * readers.length * STEPS_PER_KEY);
  }

  groups(): Group[] {
    const wordsLike = partSizes(this.bank, this.#metaKeys);
    return [...this.#groups]
      .sort(([a, first], [b, second]) => second.matches - first.matches || (a < b ? -1 : 1))
      .map(([, { values, matches, sentences, lastTree }]) => {
        const words = wordsLike(lastTree);
        return { values, matches, sentences, words, perMillion: perMillion(matches, words) };
      });
  }
}

function metaKeysOf(key: KeySyntax): string[] {
  if (key.kind === "tuple") return key.keys.flatMap(metaKeysOf);
  return key.kind === "first" && key.terms[0].kind === "meta" ? [key.terms[0].key.text] : [];
}

/** A function from a tree to the words of all trees that agree with it on these keys. */
function partSizes(bank: Treebank, keys: readonly string[]): (tree: number) => number {
  if (keys.length === 0) return () => bank.words;
  const { parts, partOfTree } = partition(bank, keys);
  return (tree) => parts[partOfTree[tree]].words;
}

function compileKey(key: KeySyntax, scope: Scope): Key {
  if (key.kind === "whether") {
    const block = compileBlock(key.clauses, new Scope(scope.context, scope));
    return (executor) => {
      const extend = executor.extender(block);
      return (batch) => {
        const found = extend(batch);
        return (match) => (found[match] ? "Yes" : "No");
      };
    };
  }
  if (key.kind === "tuple") {
    const parts = key.keys.map((part) => compileKey(part, scope));
    return (executor) => {
      const prepared = parts.map((part) => part(executor));
      return (batch) => {
        const readers = prepared.map((part) => part(batch));
        return (match) => `(${readers.map((read) => read(match)).join(",")})`;
      };
    };
  }
  const bind = readerOf(key, scope);
  return ({ segment, budget }) => {
    const read = bind(segment, budget);
    return ({ columns }) =>
      (match) =>
        String(read(columns, match) ?? UNDEFINED);
  };
}

function readerOf(
  key: Exclude<KeySyntax, { kind: "whether" | "tuple" }>,
  scope: Scope,
): Reading<string | number | undefined>["bind"] {
  switch (key.kind) {
    case "first": {
      const terms = key.terms.map((term) => scope.read(term));
      return (segment, budget) =>
        terms
          .map(({ bind }) => bind(segment, budget))
          .reduce((first, next) => (columns, match) => first(columns, match) ?? next(columns, match));
    }
    case "order": {
      scope.context.needWordOrder(key.names[0]);
      const nodes = key.names.map((name) => ({ name: name.text, node: scope.node(name) }));
      return () => (columns, match) =>
        nodes
          .toSorted((a, b) => columns[a.node][match] - columns[b.node][match])
          .map(({ name }) => name)
          .join(" << ");
    }
    case "relation": {
      const [from, to] = [scope.node(key.from), scope.node(key.to)];
      return (segment) => {
        const [labelAt, toParent] = [featureReader(segment, RELATION), segment.toParent];
        return (columns, match) => {
          const [first, second] = [columns[from][match], columns[to][match]];
          if (stepFrom(second, toParent) === first) return labelAt(second);
          return key.eitherWay && stepFrom(first, toParent) === second ? `-${labelAt(first)}` : "__none__";
        };
      };
    }
  }
}
