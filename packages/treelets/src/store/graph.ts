import { featureValue } from "@espalier/trees";
import { seek } from "./arrays.ts";
import { MAX_VOCABULARY } from "./columns.ts";
import { NONE } from "./derive.ts";
import { GraphLayout, type Layers } from "./graph-layout.ts";
import type { AnyColumn, Column } from "./kinds.ts";
import { extrasOf } from "./restore.ts";
import { Segment } from "./segment.ts";
import { deriveChildSteps, noSteps, type TreeShape } from "./steps.ts";
import { Vocabulary } from "./vocabulary.ts";

export type EdgeEnd = "source" | "target";

interface GraphColumn {
  readonly ids: Uint16Array;
  readonly vocabulary: Vocabulary;
}

/**
 * A segment of dependency trees plus empty nodes, enhanced edges or constructs, built when a request needs them.
 * A tree's rows are its anchor, its words with the empty nodes among them, its constructs, and then its edges.
 * `toParent` is still the basic tree. An edge is a row so that a request can bind it like a node: its label is in the
 * column `edge`, and it is a child of its source in one `TreeShape` and of its target in another.
 */
export class Graph extends Segment {
  readonly #columns = new Map<AnyColumn, GraphColumn>();
  readonly #ends: Partial<Record<EdgeEnd, TreeShape>> = {};

  private constructor(
    readonly basic: Segment,
    private readonly layout: GraphLayout,
  ) {
    const { rows, widest, rowOf } = layout;
    const load = (name: string) => {
      if (name === "starts") return new Int32Array(layout.starts);
      if (name === "crossing") return basic.crossing;
      if (name !== "steps/parent") return undefined;
      const [steps, { toParent }] = [noSteps(rows, widest), basic];
      for (let row = 0; row < rowOf.length; row++) steps[rowOf[row]] = rowOf[row + toParent[row]] - rowOf[row];
      return steps;
    };
    super(basic.kind, { ...basic.size, rows, widest }, { load });
  }

  static readonly #made = new WeakMap<Segment, Map<string, Graph>>();

  /** The graph of a segment with these layers, cached for as long as the segment lives. `fileName` is for errors. */
  static of(basic: Segment, layers: Layers, fileName: (file: number) => string | undefined): Graph {
    const [made, key] = [Graph.#made.get(basic) ?? new Map<string, Graph>(), JSON.stringify(layers)];
    const graph = made.get(key) ?? new Graph(basic, new GraphLayout(basic, layers, fileName));
    Graph.#made.set(basic, made.set(key, graph));
    return graph;
  }

  override idOf(tree: number, row: number): number {
    return this.layout.added.get(row)?.id ?? seek(this.layout.rowOf, row) - this.basic.starts[tree];
  }

  /** Whether a tree has an empty node or a construct, neither of which the basic edges reach. */
  hasAddedNodes(tree: number): boolean {
    for (let row = this.starts[tree]; row < this.starts[tree + 1]; row++) if (this.layout.added.has(row)) return true;
    return false;
  }

  /** The parent and child links that make each edge's row a child of its source node, or of its target node. */
  shapeAt(end: EdgeEnd): TreeShape {
    if (this.#ends[end]) return this.#ends[end];
    const { edges, rows, widest } = this.layout;
    const [toParent, field] = [noSteps(rows, widest), end === "source" ? 1 : 2];
    for (let at = 0; at < edges.length; at += 4) toParent[edges[at]] = edges[at + field] - edges[at];
    this.#ends[end] = { toParent, childSteps: deriveChildSteps(toParent, widest) };
    return this.#ends[end];
  }

  override column(column: AnyColumn): Uint16Array {
    return this.#column(column).ids;
  }

  override vocabulary(column: AnyColumn): Vocabulary {
    return this.#column(column).vocabulary;
  }

  #column(name: AnyColumn): GraphColumn {
    const column = this.#columns.get(name) ?? this.#derive(name);
    this.#columns.set(name, column);
    return column;
  }

  #derive(name: AnyColumn): GraphColumn {
    const { added, edges, labels } = this.layout;
    if (name === "edge") {
      const ids = idsFor(this.size.rows, labels.size);
      for (let at = 0; at < edges.length; at += 4) ids[edges[at]] = edges[at + 3];
      return { ids, vocabulary: new Vocabulary([...labels.keys()]) };
    }
    if (name === "textform" || name === "wordform") return this.#edited("form", this.#surfaceForms(name));
    return this.#edited(name, new Map([...added].flatMap(([row, node]) => (node[name] ? [[row, node[name]]] : []))));
  }

  /** The rows whose `textform` or `wordform` is not their form, as Grew defines these. */
  #surfaceForms(name: "textform" | "wordform"): Map<number, string> {
    const { basic } = this;
    const { added, rowOf } = this.layout;
    const values = new Map<number, string>();
    const underscore = basic.vocabulary("form").idOf("_");
    for (const row of underscore === NONE ? [] : basic.postings("form", underscore))
      values.set(rowOf[row], "UNDERSCORE");
    if (name === "wordform") {
      for (const [row, { isEmpty, misc = "" }] of added)
        if (isEmpty) values.set(row, featureValue(misc, name) ?? "__EMPTY__");
      const stated = basic.vocabulary("misc").values.map((misc) => featureValue(misc, name));
      for (const [row, id] of stated.some(Boolean) ? basic.column("misc").entries() : [])
        if (stated[id]) values.set(rowOf[row], stated[id]);
      return values;
    }
    for (const [row, { isEmpty }] of added) if (isEmpty) values.set(row, "_");
    for (let tree = 0; tree < basic.size.trees; tree++) {
      for (const { first, last, form } of extrasOf(basic, tree, "multiwordTokens"))
        for (let id = first; id <= last; id++) values.set(rowOf[basic.starts[tree] + id], id === first ? form : "_");
    }
    return values;
  }

  /** Copies a column of the basic segment to the graph's rows, then applies `edits`, which maps rows to new values. */
  #edited(column: Column, edits: ReadonlyMap<number, string>): GraphColumn {
    const { rowOf } = this.layout;
    const [basicIds, known] = [this.basic.column(column), this.basic.vocabulary(column)];
    const [numbers, fresh] = [new Map<string, number>(), [] as string[]];
    for (const value of new Set(edits.values())) {
      const id = known.idOf(value);
      numbers.set(value, id === NONE ? known.length + fresh.push(value) - 1 : id);
    }
    const ids = idsFor(this.size.rows, known.length + fresh.length);
    for (let row = 0; row < rowOf.length; row++) ids[rowOf[row]] = basicIds[row];
    for (const [row, value] of edits) ids[row] = numbers.get(value) as number;
    return { ids, vocabulary: fresh.length > 0 ? new Vocabulary(known.values.concat(fresh)) : known };
  }
}

/** Allocates a column, with 32 bits a row if added values overflow 16. The cast is safe: searches only index it. */
const idsFor = (rows: number, values: number) =>
  (values > MAX_VOCABULARY ? new Uint32Array(rows) : new Uint16Array(rows)) as Uint16Array;
