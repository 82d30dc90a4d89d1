import type { Numbers } from "./arrays.ts";
import { deriveCrossing } from "./crossing.ts";
import { deriveFrequencies, deriveOffsets, sortRows } from "./derive.ts";
import { type Directory, deriveDirectory, findTrees } from "./directory.ts";
import type { AnyColumn, Column, Kind } from "./kinds.ts";
import {
  type ChildSteps,
  deriveChildSteps,
  derivePreorder,
  deriveWordSpans,
  type PreorderSteps,
  type Steps,
  valuesAbove,
  type WordSpans,
} from "./steps.ts";
import { ABSENT, Vocabulary } from "./vocabulary.ts";

/** One named array of a segment: the unit that is stored, and loaded on demand. */
export type Part = Numbers | readonly string[] | string;

/** Loads a segment's arrays by name. `load` returns undefined for an array that is not stored and must be computed. */
export interface PartSource {
  load(name: string): Part | undefined;
  /** Reads a range of an array. Returns undefined when the caller would do better to load the whole array. */
  loadRange?(name: string, start: number, end: number): Numbers | undefined;
}

export interface SegmentSize {
  readonly trees: number;
  readonly nodes: number;
  readonly rows: number;
  /** The number of rows in the largest tree. */
  readonly widest: number;
}

/** The columns whose postings are stored in an index file. Tests of other columns accept many values, so they scan. */
export const POSTED_COLUMNS: readonly AnyColumn[] = ["form", "lemma", "upos", "deprel"];

/** Postings lists with at least this many rows are cached once they have been read. */
const LONG_POSTINGS = 256;

const TEXT_PARTS = {
  comments: { text: "text/comments", starts: "starts/comments" },
  extras: { text: "text/extras", starts: "starts/extras" },
};

const decoder = new TextDecoder();

/**
 * A batch of consecutive trees, stored as one array and one vocabulary for each column.
 * A tree is a range of rows: a dummy row above its root (the anchor), then its words in order, or its nodes in
 * preorder. So a row's distance from its anchor is its ID, and siblings from left to right are ascending rows.
 * In a forest all nodes are children of the anchor, and each tail of each hyperedge has a further row.
 */
export class Segment {
  readonly #parts = new Map<string, Part | undefined>();
  readonly #vocabularies: Partial<Record<AnyColumn, Vocabulary>> = {};
  #starts?: Int32Array;
  readonly #postings = new Map<string, Int32Array>();
  #childSteps?: ChildSteps;
  #preorder?: PreorderSteps;
  #wordSpans?: WordSpans;

  constructor(
    readonly kind: Kind,
    readonly size: SegmentSize,
    private readonly source: PartSource,
  ) {}

  #part<P extends Part | undefined>(name: string, derive?: () => P): P {
    if (!this.#parts.has(name)) this.#parts.set(name, this.source.load(name) ?? derive?.());
    return this.#parts.get(name) as P;
  }

  #range<P extends Numbers>(name: string, start: number, end: number, whole = () => this.#part<P>(name)): P {
    const stretch = this.#parts.has(name) ? undefined : this.source.loadRange?.(name, start, end);
    return (stretch ?? whole().subarray(start, end)) as P;
  }

  /** Whether `toParent` has yet to be loaded from disk, so that single trees are still read from the file. */
  get isMostlyOnDisk(): boolean {
    return this.source.loadRange !== undefined && !this.#parts.has("steps/parent");
  }

  /** The slice of a column for the trees `tree` to `last`. It starts with the first tree's anchor row. */
  rowsOf(column: Column, tree: number, last = tree): Uint16Array {
    return this.#range(`column/${column}`, this.starts[tree], this.starts[last + 1], () => this.column(column));
  }

  /** The slice of `toParent` for the trees `tree` to `last`. It starts with the first tree's anchor row. */
  stepsOf(tree: number, last = tree): Steps {
    return this.#range("steps/parent", this.starts[tree], this.starts[last + 1]);
  }

  /** Counts the words in the trees `tree` to `last`. Phrase nodes do not count. */
  countWords(tree: number, last = tree): number {
    const [start, end] = [this.starts[tree], this.starts[last + 1]];
    if (this.kind === "dependency" || this.kind === "plain") return end - start - (last + 1 - tree);
    const [forms, { targets }] = [this.column("form"), this];
    let words = 0;
    for (let row = start; row < end; row++) if (forms[row] !== ABSENT && (!targets || targets[row] === row)) words++;
    return words;
  }

  /** The first row (the anchor) of each tree. One extra entry at the end holds the number of rows. */
  get starts(): Int32Array {
    this.#starts ??= this.#part<Int32Array>("starts");
    return this.#starts;
  }

  /** The ID of the node that a row of a tree stands for. */
  idOf(tree: number, row: number): number {
    return row - this.starts[tree];
  }

  /** For each tree, the number of its file. */
  get files(): Int32Array {
    return this.#part("files");
  }

  get lines(): Int32Array {
    return this.#part("lines");
  }

  /** A tree's comment lines, or its "extras": JSON for what the columns do not hold, such as multiword tokens. */
  text(name: "comments" | "extras", tree: number): string {
    const parts = TEXT_PARTS[name];
    const starts = this.#part<Int32Array>(parts.starts);
    return starts[tree] === starts[tree + 1]
      ? ""
      : decoder.decode(this.#range(parts.text, starts[tree], starts[tree + 1]));
  }

  /** For each row of a forest, the row of the node that it stands for. A tail's row points to the tail node. */
  get targets(): Int32Array | undefined {
    return this.#part("targets");
  }

  /** In forests: for each tail's row, the first row of its hyperedge. */
  get hyperedges(): Int32Array | undefined {
    return this.#part("hyperedges");
  }

  get directory(): Directory {
    return this.#part("directory", () => deriveDirectory(this.starts, this.size.rows));
  }

  /** The number of the tree that contains each of `rows`. */
  treesOf(rows: Int32Array): Int32Array {
    const trees = new Int32Array(rows.length);
    findTrees(rows, this.directory, 0, trees);
    return trees;
  }

  get toParent(): Steps {
    return this.#part("steps/parent");
  }

  get childSteps(): ChildSteps {
    if (!this.#childSteps) {
      const firstChild = this.#part<Steps | undefined>("steps/child");
      this.#childSteps = firstChild
        ? { firstChild, nextSibling: this.#part("steps/sibling") }
        : deriveChildSteps(this.toParent, this.size.widest);
    }
    return this.#childSteps;
  }

  get preorder(): PreorderSteps {
    this.#preorder ??= derivePreorder(this.toParent, this.childSteps, this.size.widest);
    return this.#preorder;
  }

  /** The first and last word under each row. It applies only to trees whose leaves are the words. */
  get wordSpans(): WordSpans {
    this.#wordSpans ??= deriveWordSpans(this.toParent, this.preorder);
    return this.#wordSpans;
  }

  get crossing(): Uint16Array {
    return this.#part("crossing", () => deriveCrossing(this.starts, this.toParent, this.size.widest));
  }

  /** For each row, the index of its value in `vocabulary(column)`. */
  column(column: AnyColumn): Uint16Array {
    return this.#part(`column/${column}`, () => new Uint16Array(this.size.rows));
  }

  vocabulary(column: AnyColumn): Vocabulary {
    this.#vocabularies[column] ??= new Vocabulary(
      (this.source.load(`vocabulary/${column}`) as string[] | string) ?? [""],
      this.source.load(`starts/${column}`) as Int32Array | undefined,
    );
    return this.#vocabularies[column];
  }

  /** For each value, the index at which its rows start, both in `allPostings` and in `paths`. */
  offsets(column: AnyColumn): Int32Array {
    return this.#part(`offsets/${column}`, () => deriveOffsets(this.column(column), this.vocabulary(column).length));
  }

  /** The rows whose value in `column` is `id`, ascending: one list of the inverted index. */
  postings(column: AnyColumn, id: number): Int32Array {
    const key = `${column} ${id}`;
    let rows = this.#postings.get(key);
    if (!rows) {
      const offsets = this.offsets(column);
      rows = this.#range(`postings/${column}`, offsets[id], offsets[id + 1], () => this.allPostings(column));
      if (rows.length >= LONG_POSTINGS) this.#postings.set(key, rows);
    }
    return rows;
  }

  allPostings(column: AnyColumn): Int32Array {
    return this.#part(`postings/${column}`, () => sortRows(this.column(column), this.offsets(column)));
  }

  /** The path-to-root array: all rows, sorted by label, relation, the parent's label, and then position. */
  paths(column: Column): Int32Array {
    return this.#part(`paths/${column}`, () => {
      const labels = this.column(column);
      const above = valuesAbove(labels, this.toParent);
      const byParent = sortRows(above, deriveOffsets(above, this.vocabulary(column).length));
      return sortRows(labels, this.offsets(column), sortRows(this.column("deprel"), this.offsets("deprel"), byParent));
    });
  }

  /** Counts each value `v`: entry `2v` is how many nodes have it, and entry `2v + 1` is how many trees do. */
  frequencies(column: Column): Int32Array {
    return this.#part(`frequencies/${column}`, () =>
      deriveFrequencies(this.column(column), this.vocabulary(column).length, this.starts, this.targets),
    );
  }
}
