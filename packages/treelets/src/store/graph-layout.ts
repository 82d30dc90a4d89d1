import { InputError } from "@espalier/io";
import { type EmptyNode, featureValue } from "@espalier/trees";
import { NONE } from "./derive.ts";
import type { Column } from "./kinds.ts";
import { extrasOf } from "./restore.ts";
import type { Segment } from "./segment.ts";

/** The layers of annotation that a `Graph` adds to the basic dependency tree. */
export interface Layers {
  readonly emptyNodes: boolean;
  /** Adds the enhanced edges of the DEPS column. It requires `emptyNodes`. */
  readonly enhanced: boolean;
  /** Adds a node for each UCxn construct in the MISC column, with edges to the construct's anchor word and elements. */
  readonly constructs: boolean;
}

export const hasEdgeRows = ({ enhanced, constructs }: Layers) => enhanced || constructs;

/** A node that a layer adds: an empty node or a UCxn construct. A construct has the ID of the word that carries it. */
export interface AddedNode extends Partial<Record<Column, string>> {
  readonly id: number;
  readonly isEmpty: boolean;
}

/** An incoming edge from a node's DEPS or MISC. `source` is a CoNLL-U ID, followed by `:name` for a construct. */
interface NotedEdge {
  readonly source: string;
  /** The source's ID if it is a word, and otherwise `NONE`. */
  readonly word: number;
  readonly label: number;
}

/** Assigns a row to each node and edge of a `Graph`, tree by tree. */
export class GraphLayout {
  readonly starts: number[] = [];
  rows = 0;
  widest = 0;
  /** For each row of the basic segment, the corresponding row of the graph. */
  readonly rowOf: Int32Array;
  readonly added = new Map<number, AddedNode>();
  /** Four numbers for each edge: its own row, its source's row, its target's row, and its label's ID. */
  readonly edges: number[] = [];
  readonly labels = new Map([["", 0]]);

  constructor(
    private readonly basic: Segment,
    private readonly layers: Layers,
    private readonly fileName: (file: number) => string | undefined,
  ) {
    this.rowOf = new Int32Array(basic.size.rows);
    const addEdges = hasEdgeRows(layers) ? this.#edgeAdder() : undefined;
    for (let tree = 0; tree < basic.size.trees; tree++) {
      this.starts.push(this.rows);
      const named = this.#addNodes(tree);
      addEdges?.(tree, named);
      this.widest = Math.max(this.widest, this.rows - this.starts[tree]);
    }
    this.starts.push(this.rows);
  }

  /** Assigns rows to a tree's nodes. Returns the row of each added node, by its name as in `NotedEdge.source`. */
  #addNodes(tree: number): Map<string, number> {
    const { basic, layers, rowOf } = this;
    const [anchor, end] = [basic.starts[tree], basic.starts[tree + 1]];
    const named = new Map<string, number>();
    const add = (name: string, node: AddedNode) => {
      named.set(name, this.rows);
      this.added.set(this.rows++, node);
    };
    const emptyNodes: readonly EmptyNode[] = layers.emptyNodes ? extrasOf(basic, tree, "emptyNodes") : [];
    for (let row = anchor, next = 0; row < end; row++) {
      rowOf[row] = this.rows++;
      while (next < emptyNodes.length && emptyNodes[next].after === row - anchor) {
        const node = emptyNodes[next++];
        const id = `${node.after}.${node.index}`;
        add(id, { ...node, id: Number(id), isEmpty: true });
      }
    }
    if (!layers.constructs) return named;
    const addConstructs = (id: string, misc = "") => {
      for (const name of featureValue(misc, "Cxn")?.split(",") ?? [])
        add(`${id}:${name}`, { id: Number(id), isEmpty: false, form: "_", misc: `Cxn=${name.replace(/#\d+$/, "")}` });
    };
    const [ids, { values }] = [basic.column("misc"), basic.vocabulary("misc")];
    for (let row = anchor + 1; row < end; row++) addConstructs(String(row - anchor), values[ids[row]]);
    for (const { after, index, misc } of emptyNodes) addConstructs(`${after}.${index}`, misc);
    return named;
  }

  #edgeAdder(): (tree: number, named: ReadonlyMap<string, number>) => void {
    const { basic, layers, rowOf, edges } = this;
    const { toParent } = basic;
    const [relations, labels] = [basic.column("deprel"), basic.vocabulary("deprel").values.map(this.#labelId)];
    const columns = [...(layers.enhanced ? ["deps" as const] : []), ...(layers.constructs ? ["misc" as const] : [])];
    const notes = columns.map((column) => ({
      ids: basic.column(column),
      edges: basic.vocabulary(column).values.map((entry) => this.#parse(column, entry)),
    }));
    return (tree, named) => {
      const [anchor, end] = [basic.starts[tree], basic.starts[tree + 1]];
      const addNoted = (noted: readonly NotedEdge[], target: number) => {
        for (let at = 0; at < noted.length; at++) {
          const { source, word, label } = noted[at];
          const from = word !== NONE && anchor + word < end ? rowOf[anchor + word] : named.get(source);
          if (from === undefined) throw this.#fault(tree, source);
          edges.push(this.rows++, from, target, label);
        }
      };
      for (let row = anchor + 1; row < end; row++) {
        edges.push(this.rows++, rowOf[row + toParent[row]], rowOf[row], labels[relations[row]]);
        for (let at = 0; at < notes.length; at++) addNoted(notes[at].edges[notes[at].ids[row]], rowOf[row]);
      }
      for (const [name, row] of named) {
        const node = this.added.get(row) as AddedNode;
        if (node.isEmpty) for (const column of columns) addNoted(this.#parse(column, node[column] ?? "_"), row);
        else {
          const target = named.get(name.slice(0, name.indexOf(":"))) ?? rowOf[anchor + node.id];
          edges.push(this.rows++, row, target, this.#labelId("Cxn=anchor"));
        }
      }
    };
  }

  /** Parses the edges in DEPS (`2:nsubj|5.1:obj`) or in MISC (`CxnElt=14:Conditional#2.Protasis@f,3:NPN.N1`). */
  #parse(column: "deps" | "misc", entry: string): NotedEdge[] {
    const items = column === "deps" ? entry.split("|") : (featureValue(entry, "CxnElt")?.split(",") ?? []);
    return items
      .filter((item) => item !== "_" && item !== "")
      .map((item) => {
        const [, source = item, name] = NOTATIONS[column].exec(item) ?? [];
        const word = name !== undefined && /^\d+$/.test(source) ? Number(source) : NONE;
        return { source, word, label: this.#labelId(column === "deps" ? `E:${name}` : `Cxn=${name}`) };
      });
  }

  readonly #labelId = (label: string): number => {
    if (!this.labels.has(label)) this.labels.set(label, this.labels.size);
    return this.labels.get(label) as number;
  };

  #fault(tree: number, source: string): InputError {
    return new InputError(`this sentence has an edge in DEPS or CxnElt from "${source}", which it does not have.`, {
      file: this.fileName(this.basic.files[tree]),
      line: this.basic.lines[tree] || undefined,
      remedy: "Correct it, and index the file again. The basic tree can be searched as it is.",
    });
  }
}

const NOTATIONS = { deps: /^([\d.]+):(.+)$/, misc: /^([\d.]+:.+)\.([^.@]+)(?:@.*)?$/ };
