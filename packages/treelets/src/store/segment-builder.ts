import { InputError } from "@espalier/io";
import { type Forest, MAX_TREE_SIZE, type Sentence } from "@espalier/trees";
import { grown } from "./arrays.ts";
import { ColumnBuilder, MAX_VOCABULARY, TextBuilder } from "./columns.ts";
import {
  type AnyTree,
  COLUMNS,
  type Column,
  type FlatNode,
  flatten,
  isForest,
  isSentence,
  type Kind,
} from "./kinds.ts";
import type { Part, SegmentSize } from "./segment.ts";
import { noSteps } from "./steps.ts";
import { ABSENT } from "./vocabulary.ts";

/** The most rows and characters in a segment. They bound the memory that indexing takes. */
const MAX_SEGMENT_ROWS = 2 ** 20;
const MAX_SEGMENT_TEXT = 2 ** 25;

export interface BuiltSegment {
  readonly size: SegmentSize;
  readonly parts: ReadonlyMap<string, Part>;
}

/** Lays trees out as the rows of one `Segment`. */
class SegmentBuilder {
  readonly #columns = Object.fromEntries(COLUMNS.map((name) => [name, new ColumnBuilder()])) as Record<
    Column,
    ColumnBuilder
  >;
  readonly #allColumns = Object.values(this.#columns);
  #toParent = new Int32Array(0);
  readonly #starts: number[] = [];
  readonly #files: number[] = [];
  readonly #lines: number[] = [];
  readonly #comments = new TextBuilder();
  readonly #extras = new TextBuilder();
  readonly #targets: number[] = [];
  readonly #hyperedges: number[] = [];
  #rows = 0;
  #nodes = 0;
  #widest = 0;

  constructor(
    private readonly kind: Kind,
    private readonly maxRows = MAX_SEGMENT_ROWS,
  ) {}

  /** Adds a tree, or returns false if the segment is full. An empty segment always has room. */
  add(tree: AnyTree, file: number): boolean {
    const nodes = isSentence(tree) ? tree.words : isForest(tree) ? tree.nodes : flatten(tree, this.kind);
    if (nodes.length > MAX_TREE_SIZE) {
      throw new InputError(`this tree has more than ${MAX_TREE_SIZE} nodes.`, { line: tree.line, remedy: "Split it." });
    }
    if (this.#rows > 0 && !this.#hasRoomFor(nodes.length)) return false;

    const anchor = this.#addRows(1 + nodes.length);
    if (isSentence(tree)) this.#addSentence(tree, anchor);
    else if (isForest(tree)) this.#addForest(tree, anchor);
    else this.#addNodes(nodes as FlatNode[], anchor);
    this.#starts.push(anchor);
    this.#files.push(file);
    this.#lines.push(tree.line ?? 0);
    this.#nodes += nodes.length;
    this.#widest = Math.max(this.#widest, this.#rows - anchor);
    return true;
  }

  #hasRoomFor(nodes: number): boolean {
    if (this.#rows + nodes >= this.maxRows || this.#comments.length + this.#extras.length > MAX_SEGMENT_TEXT)
      return false;
    return this.#allColumns.every(
      ({ size, textLength }) => size + nodes <= MAX_VOCABULARY && textLength <= MAX_SEGMENT_TEXT,
    );
  }

  #addRows(count: number): number {
    this.#rows += count;
    if (this.#rows > this.#toParent.length) {
      this.#toParent = grown(this.#toParent, this.#rows);
      for (const column of this.#allColumns) column.ids = grown(column.ids, this.#rows);
    }
    return this.#rows - count;
  }

  #addText(comments: string, extras: string): void {
    this.#comments.add(comments);
    this.#extras.add(extras);
  }

  #addSentence({ words, comments, multiwordTokens, emptyNodes }: Sentence, anchor: number): void {
    const { form, lemma, upos, xpos, feats, deprel, deps, misc } = this.#columns;
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      const row = anchor + 1 + at;
      this.#toParent[row] = anchor + word.head - row;
      form.set(row, word.form);
      lemma.set(row, word.lemma);
      upos.set(row, word.upos);
      xpos.set(row, word.xpos);
      feats.set(row, word.feats);
      deprel.set(row, word.deprel);
      deps.set(row, word.deps);
      misc.set(row, word.misc);
    }
    const hasExtras = multiwordTokens.length + emptyNodes.length > 0;
    this.#addText(comments.join("\n"), hasExtras ? JSON.stringify({ multiwordTokens, emptyNodes }) : "");
  }

  #addNodes(nodes: readonly FlatNode[], anchor: number): void {
    nodes.forEach(({ column, label, head }, at) => {
      this.#columns[column].set(anchor + 1 + at, label);
      this.#toParent[anchor + 1 + at] = head - (at + 1);
    });
    this.#addText("", "");
  }

  #addForest({ nodes, wordCount, hyperedges }: Forest, anchor: number): void {
    const setNode = (row: number, node: number, parent: number, hyperedge: number) => {
      this.#toParent[row] = parent - row;
      this.#columns[node < wordCount ? "form" : "upos"].set(row, nodes[node].label);
      this.#targets.push(anchor + 1 + node);
      this.#hyperedges.push(hyperedge);
    };
    this.#targets.push(anchor);
    this.#hyperedges.push(anchor);
    for (let node = 0; node < nodes.length; node++) setNode(anchor + 1 + node, node, anchor, anchor);
    for (const { head, tails } of hyperedges) {
      const first = this.#addRows(tails.length);
      for (const [at, tail] of tails.entries()) setNode(first + at, tail, anchor + 1 + head, first);
    }
    const spans = nodes.flatMap(({ first, last }) => [first, last]);
    this.#addText("", JSON.stringify({ spans, scores: hyperedges.map(({ score }) => score) }));
  }

  build(): BuiltSegment {
    const rows = this.#rows;
    const toParent = noSteps(rows, this.#widest);
    toParent.set(this.#toParent.subarray(0, rows));
    const parts = new Map<string, Part>([
      ["starts", new Int32Array([...this.#starts, rows])],
      ["files", new Int32Array(this.#files)],
      ["lines", new Int32Array(this.#lines)],
      ["text/comments", this.#comments.bytes],
      ["starts/comments", new Int32Array(this.#comments.starts)],
      ["text/extras", this.#extras.bytes],
      ["starts/extras", new Int32Array(this.#extras.starts)],
      ["steps/parent", toParent],
    ]);
    for (const name of COLUMNS) {
      const column = this.#columns[name];
      if (column.size > ABSENT + 1)
        parts.set(`column/${name}`, column.ids.subarray(0, rows)).set(`vocabulary/${name}`, column.vocabulary());
    }
    if (this.kind === "forest") {
      parts.set("targets", new Int32Array(this.#targets)).set("hyperedges", new Int32Array(this.#hyperedges));
    }
    return { size: { trees: this.#starts.length, nodes: this.#nodes, rows, widest: this.#widest }, parts };
  }
}

/** Adds trees to one segment after another, and passes each segment to `onFull` as soon as it is full. */
export class SegmentSeries {
  #builder: SegmentBuilder;

  constructor(
    private readonly kind: Kind,
    private readonly onFull: (segment: BuiltSegment) => void,
    private readonly maxRows?: number,
  ) {
    this.#builder = new SegmentBuilder(kind, maxRows);
  }

  add(tree: AnyTree, file: number): void {
    if (this.#builder.add(tree, file)) return;
    this.flush();
    this.#builder.add(tree, file);
  }

  flush(): void {
    const segment = this.#builder.build();
    this.#builder = new SegmentBuilder(this.kind, this.maxRows);
    if (segment.size.trees > 0) this.onFull(segment);
  }
}
