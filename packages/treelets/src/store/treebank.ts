import type { Forest, Sentence, Tree } from "@espalier/trees";
import { seek } from "./arrays.ts";
import { Graph } from "./graph.ts";
import type { Layers } from "./graph-layout.ts";
import type { AnyTree, Column, Kind, TreeOfKind } from "./kinds.ts";
import { Metadata } from "./metadata.ts";
import { restoreTree } from "./restore.ts";
import { Segment } from "./segment.ts";
import { type BuiltSegment, SegmentSeries } from "./segment-builder.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The file and line that a tree was read from. */
export interface Origin {
  readonly file?: string;
  readonly line?: number;
}

/** Precomputed occurrence lists of common treelets, looked up by `precomputedKey`. */
export type Precomputed = Pick<ReadonlyMap<string, Int32Array>, "get">;

/** An index of trees, in memory or in a file. Trees, and rows, are numbered from 0 across all its segments. */
export class Treebank<K extends Kind = Kind> {
  readonly trees: number;
  readonly nodes: number;
  readonly rows: number;
  /** The number of each segment's first tree. One extra entry at the end holds the number of trees. */
  readonly firstTrees: Int32Array;
  readonly firstRows: Int32Array;
  /** The full index, if this treebank is a subcorpus, and otherwise this treebank itself. */
  readonly whole: Treebank<K>;
  readonly metadata: Metadata;
  precomputed?: Precomputed;
  #words?: number;

  constructor(
    readonly kind: K,
    readonly segments: readonly Segment[],
    fileName: (file: number) => string | undefined = () => undefined,
    whole?: Treebank<K>,
  ) {
    this.whole = whole ?? this;
    this.metadata = whole?.metadata ?? new Metadata(segments, fileName);
    this.firstTrees = new Int32Array(segments.length + 1);
    this.firstRows = new Int32Array(segments.length + 1);
    segments.forEach(({ size }, at) => {
      this.firstTrees[at + 1] = this.firstTrees[at] + size.trees;
      this.firstRows[at + 1] = this.firstRows[at] + size.rows;
    });
    this.trees = this.firstTrees[segments.length];
    this.rows = this.firstRows[segments.length];
    this.nodes = segments.reduce((sum, { size }) => sum + size.nodes, 0);
  }

  /** The number of words in the treebank. Punctuation counts, and phrase nodes do not. */
  get words(): number {
    this.#words ??= this.segments.reduce(
      (sum, segment) =>
        sum + (this.kind === "dependency" ? segment.size.nodes : segment.countWords(0, segment.size.trees - 1)),
      0,
    );
    return this.#words;
  }

  /** Converts a tree's number in this treebank to its number in `whole`. They differ only in a subcorpus. */
  numberInIndex(tree: number): number {
    return tree;
  }

  /** This treebank with layers such as enhanced edges added. With no layers to add, it is returned as it is. */
  withLayers(layers: Layers | undefined): Treebank<K> {
    if (!layers || this.kind !== "dependency") return this;
    const graphs = this.segments.map((segment) => Graph.of(segment, layers, this.metadata.fileName));
    return new Treebank(this.kind, graphs, undefined, this.whole);
  }

  /** Finds a tree's segment, its number within that segment, and its first row (the anchor) in the whole treebank. */
  locate(tree: number): { segment: Segment; local: number; anchor: number } {
    if (!(Number.isInteger(tree) && tree >= 0 && tree < this.trees)) throw new RangeError(`There is no tree ${tree}.`);
    const at = seek(this.firstTrees, tree + 1) - 1;
    const [segment, local] = [this.segments[at], tree - this.firstTrees[at]];
    return { segment, local, anchor: this.firstRows[at] + segment.starts[local] };
  }

  /** Rebuilds a tree as it was added. A sentence has its comments and every column. */
  tree(tree: number): TreeOfKind[K] {
    const { segment, local } = this.locate(tree);
    return restoreTree(segment, local) as TreeOfKind[K];
  }

  /** A tree's number of nodes. In a forest, each tail of a hyperedge counts too. */
  sizeOf(tree: number): number {
    const { segment, local } = this.locate(tree);
    return segment.starts[local + 1] - segment.starts[local] - 1;
  }

  /** Says whether a column of CoNLL-U has `_` for every word. */
  lacks(column: Column): boolean {
    const isBlank = (vocabulary: Vocabulary) => vocabulary.length === 2 && vocabulary.at(1) === "_";
    return this.trees > 0 && this.segments.every((segment) => isBlank(segment.vocabulary(column)));
  }

  origin(tree: number): Origin {
    const { segment, local } = this.locate(tree);
    return { file: this.metadata.fileName(segment.files[local]), line: segment.lines[local] || undefined };
  }
}

/** Converts a count to a frequency per million words. */
export const perMillion = (count: number, words: number): number => (words === 0 ? 0 : (1e6 * count) / words);

export interface IndexOptions {
  /** The file name to report in search hits. */
  readonly file?: string;
  /** The most rows in one segment. */
  readonly segmentRows?: number;
}

export function segmentInMemory(kind: Kind, { size, parts }: BuiltSegment): Segment {
  return new Segment(kind, size, { load: (name) => parts.get(name) });
}

/** Builds an index in memory from trees that come in batches. */
export class MemoryIndexer<K extends Kind> {
  readonly #segments: Segment[] = [];
  readonly #series: SegmentSeries;

  constructor(
    private readonly kind: K,
    private readonly options: IndexOptions = {},
  ) {
    this.#series = new SegmentSeries(
      kind,
      (built) => this.#segments.push(segmentInMemory(kind, built)),
      options.segmentRows,
    );
  }

  add(trees: Iterable<AnyTree>): this {
    for (const tree of trees) this.#series.add(tree, 0);
    return this;
  }

  finish(): Treebank<K> {
    this.#series.flush();
    return new Treebank(this.kind, this.#segments, () => this.options.file);
  }
}

export function indexInMemory<K extends Kind>(kind: K, trees: Iterable<AnyTree>, options?: IndexOptions): Treebank<K> {
  return new MemoryIndexer(kind, options).add(trees).finish();
}

export const indexSentences = (sentences: Iterable<Sentence>, options?: IndexOptions) =>
  indexInMemory("dependency", sentences, options);

/** Indexes trees whose nodes are all alike, such as logical forms. */
export const indexTrees = (trees: Iterable<Tree>, options?: IndexOptions) => indexInMemory("plain", trees, options);

/** Indexes trees whose leaves are words. Retrieval lists only the treelets that contain a word. */
export const indexConstituents = (trees: Iterable<Tree>, options?: IndexOptions) =>
  indexInMemory("constituent", trees, options);

export const indexForests = (forests: Iterable<Forest>, options?: IndexOptions) =>
  indexInMemory("forest", forests, options);
