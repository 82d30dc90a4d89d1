import { Budget } from "../budget.ts";
import { NONE } from "../store/derive.ts";
import type { Kind, TreeOfKind } from "../store/kinds.ts";
import { type Origin, perMillion, type Treebank } from "../store/treebank.ts";
import { type CompiledRequest, compileRequest } from "./compile.ts";
import { TREE } from "./conditions.ts";
import type { Warning } from "./context.ts";
import { Executor } from "./execute.ts";
import { type Group, Grouper } from "./group.ts";
import { type Batch, countNewTrees } from "./kernels.ts";
import { parseKey } from "./parse.ts";
import { excerptFor } from "./selective.ts";
import { warmUpFor } from "./warm-up.ts";

export interface SearchOptions {
  /** The steps of work after which the result is `truncated`. */
  readonly budget?: number;
}

export interface PageOptions extends SearchOptions {
  /** The number of matches to pass over. */
  readonly offset?: number;
  readonly limit?: number;
}

export interface Counts {
  readonly matches: number;
  readonly sentences: number;
  /** The number of words searched. `perMillion` is the number of matches per million of them. */
  readonly words: number;
  readonly perMillion: number;
  /** True if the budget ran out, so that the true counts may be higher. */
  readonly truncated: boolean;
  readonly warnings: readonly Warning[];
}

export interface Match {
  /** The tree's number in the treebank that was searched. */
  readonly tree: number;
  /** For each name of the pattern, the ID of its word. The anchor is 0, and the empty node `8.1` is 8.1. */
  readonly nodes: Readonly<Record<string, number>>;
  /** For each named edge, the IDs of its head and dependent. `label` is set if the search allows parallel edges. */
  readonly edges: Readonly<Record<string, { readonly from: number; readonly to: number; readonly label?: string }>>;
}

export interface Hit<K extends Kind = Kind> extends Match, Origin {
  readonly sentence: TreeOfKind[K];
}

/** Turns matches into hits by adding each one's sentence, file and line. */
export function* hitsOf<K extends Kind>(bank: Treebank<K>, matches: Iterable<Match>): Generator<Hit<K>> {
  let current: Pick<Hit<K>, "tree" | "sentence" | "file" | "line"> | undefined;
  for (const match of matches) {
    const { tree } = match;
    if (current?.tree !== tree) current = { tree, ...bank.origin(tree), sentence: bank.tree(tree) };
    yield { ...current, ...match };
  }
}

/** A search for one request. It goes through the matches in one pass, and counts them as it goes. */
export class Search<K extends Kind = Kind> {
  #request: CompiledRequest;
  readonly #budget: Budget;
  #matches = 0;
  #sentences = 0;

  /** Throws a `RequestError` if the request is faulty. */
  constructor(
    readonly bank: Treebank<K>,
    private readonly text: string,
    { budget = 1_000_000_000 + 200 * bank.nodes }: SearchOptions = {},
  ) {
    warmUpFor(bank.rows);
    this.#request = compileRequest(bank, text);
    this.#budget = new Budget(budget);
  }

  /** The names of the pattern's nodes. */
  get names(): string[] {
    return [...this.#request.scope.nodes.keys()];
  }

  /** The totals, once `count`, `hits` or `groups` has run to its end. */
  get counts(): Counts {
    return {
      matches: this.#matches,
      sentences: this.#sentences,
      words: this.bank.words,
      perMillion: perMillion(this.#matches, this.bank.words),
      truncated: this.#budget.truncated,
      warnings: this.#request.warnings,
    };
  }

  *#batches(): Generator<{ executor: Executor; treeNumber: (tree: number) => number; batch: Batch }> {
    this.#matches = this.#sentences = 0;
    for (const [at, segment] of this.bank.withLayers(this.#request.layers).segments.entries()) {
      const excerpt = excerptFor(segment, this.#request.block);
      const executor = new Executor(excerpt ?? segment, this.#budget);
      const treeNumber = (tree: number) => this.bank.firstTrees[at] + (excerpt ? excerpt.trees[tree] : tree);
      let lastTree = NONE;
      for (const batch of executor.matches(this.#request.block)) {
        this.#matches += batch.count;
        this.#sentences += countNewTrees(batch, batch.columns[TREE], lastTree);
        lastTree = batch.columns[TREE][batch.selection[batch.count - 1]];
        yield { executor, treeNumber, batch };
      }
    }
  }

  count(): Counts {
    for (const _ of this.#budget.within(this.#batches()));
    return this.counts;
  }

  /** Lazily yields one page of hits, or by default all of them, in the order of their sentences. */
  hits({ offset = 0, limit = Infinity }: PageOptions = {}): Generator<Hit<K>> {
    const within = (place: number) => (place < offset + limit ? place : Infinity);
    return hitsOf(
      this.bank,
      this.matches(within(offset), (place) => within(place + 1)),
    );
  }

  /** Yields matches without their sentences, from number `first` on. `next` picks the next number, and may skip. */
  *matches(first = 0, next = (place: number) => place + 1): Generator<Match> {
    const { nodes, edges, context } = this.#request.scope;
    let place = first;
    for (const { executor, treeNumber, batch } of this.#budget.within(this.#batches())) {
      const { segment } = executor;
      for (const before = this.#matches - batch.count; place < this.#matches; place = next(place)) {
        const match = batch.selection[place - before];
        const local = batch.columns[TREE][match];
        const idOf = (variable: number) => segment.idOf(local, batch.columns[variable][match]);
        const labelOf = (row: number) =>
          context.hasEdgeRows && {
            label: segment.vocabulary("edge").at(segment.column("edge")[batch.columns[row][match]]),
          };
        yield {
          tree: treeNumber(local),
          nodes: Object.fromEntries([...nodes].map(([name, variable]) => [name, idOf(variable)])),
          edges: Object.fromEntries(
            [...edges].map(([name, { from, to, row }]) => [name, { from: idOf(from), to: idOf(to), ...labelOf(row) }]),
          ),
        };
      }
    }
  }

  /** The counts for each combination of the keys' values, commonest first. */
  groups(keys: readonly string[]): Group[] {
    const parsed = keys.map((text) => ({ text, key: parseKey(text) }));
    const syntax = parsed.map(({ key }) => key);
    this.#request = compileRequest(this.bank, this.text, syntax);
    const grouper = new Grouper(this.bank, parsed, this.#request.scope);
    this.#budget.attempt(() => {
      for (const { executor, treeNumber, batch } of this.#batches()) grouper.add(executor, treeNumber, batch);
    });
    return grouper.groups();
  }
}

export function countMatches(bank: Treebank, request: string, options?: SearchOptions): Counts {
  return new Search(bank, request, options).count();
}

/** One page of hits (by default the first 20), with the counts of all matches. */
export function search<K extends Kind>(
  bank: Treebank<K>,
  request: string,
  options: PageOptions = {},
): Counts & { readonly hits: Hit<K>[] } {
  const pass = new Search(bank, request, options);
  const hits = [...pass.hits({ offset: options.offset, limit: options.limit ?? 20 })];
  return { ...pass.counts, hits };
}

/** Counts a request's matches, grouped by keys such as `V.lemma`, `e.label`, `meta.genre` or `whether { S << V }`. */
export function groupMatches(
  bank: Treebank,
  request: string,
  keys: readonly string[],
  options?: SearchOptions,
): Counts & { readonly groups: Group[] } {
  const pass = new Search(bank, request, options);
  const groups = pass.groups(keys);
  return { ...pass.counts, groups };
}
