import type { Document } from "@espalier/trees";
import { type Join, joinsOf } from "../joins.ts";
import { type DcsNode, dcsNodes } from "../tree.ts";

/**
 * Some thousands of trees as numbers. `nodes` has a word, a side and its first edge for each node, and ends with a
 * node that only closes the last edge list. `edges` has a target node, the field here, the field there and a group.
 */
export interface Shard {
  readonly nodes: Int32Array;
  readonly edges: Int32Array;
}

export const NODE_INTS = 3;
export const EDGE_INTS = 4;

/** In a joined tree, the shared node counts to the antecedent's side. */
export const Side = { unjoined: 0, antecedent: 1, anaphor: 2 } as const;

const SHARD_NODES = 1 << 15;

/** The most edges that a joined tree keeps on each side of its link. Longer paths are few, and say little. */
const JOIN_DEPTH = 2;

/** Numbers names in the order in which they come. */
class Names {
  readonly #ids = new Map<string, number>();

  get list(): string[] {
    return [...this.#ids.keys()];
  }

  id(name: string): number {
    let id = this.#ids.get(name);
    if (id === undefined) {
      id = this.#ids.size;
      // A copy, since a slice would keep its whole chunk of the corpus in memory.
      this.#ids.set(structuredClone(name), id);
    }
    return id;
  }
}

interface Visit {
  readonly word: string;
  readonly side: number;
  readonly depth: number;
  /** The nodes whose edges it takes, each with the side that they lead to. Only a shared node has two. */
  readonly origins: readonly (readonly [DcsNode, number])[];
  readonly from?: DcsNode;
  readonly parent: number;
}

/** Turns documents into shards: a tree for each DCS tree, and a joined tree for each link. */
export class ShardEncoder {
  readonly words = new Names();
  readonly fields = new Names();
  #nodes: number[] = [];
  #edges: number[] = [];

  /** Yields the shards that this document fills. */
  *add(document: Document): Generator<Shard> {
    const linked = new Set(
      document.links?.flatMap(({ anaphor, antecedent }) => [anaphor.sentence, antecedent.sentence]),
    );
    const kept: (DcsNode | undefined)[][] = [];
    for (const [index, sentence] of document.sentences.entries()) {
      const nodes = dcsNodes(sentence);
      if (linked.has(index)) kept[index] = nodes;
      const seen = new Set<DcsNode>();
      for (const node of nodes) {
        if (!node?.edges.length || seen.has(node)) continue;
        for (const { origins } of this.#addTree(node.word, Side.unjoined, [[node, Side.unjoined]], Infinity)) {
          seen.add(origins[0][0]);
        }
      }
      if (this.#isFull) yield this.flush();
    }
    for (const join of joinsOf(document, kept)) {
      this.#addJoin(join);
      if (this.#isFull) yield this.flush();
    }
  }

  flush(): Shard {
    const nodes = new Int32Array([...this.#nodes, 0, 0, this.#edges.length / EDGE_INTS]);
    const shard = { nodes, edges: new Int32Array(this.#edges) };
    this.#nodes = [];
    this.#edges = [];
    return shard;
  }

  get #isFull(): boolean {
    return this.#nodes.length >= SHARD_NODES * NODE_INTS;
  }

  #addJoin({ antecedent, mention, anaphor }: Join): void {
    const origins = [
      [mention, Side.antecedent],
      [anaphor, Side.anaphor],
    ] as const;
    if (anaphor.edges.length > 0) this.#addTree(antecedent.word, Side.antecedent, origins, JOIN_DEPTH);
  }

  /** Breadth first, so that a node's number is known as soon as it is queued. */
  #addTree(word: string, side: number, origins: Visit["origins"], maxDepth: number): Visit[] {
    const base = this.#nodes.length / NODE_INTS;
    const queue: Visit[] = [{ word, side, origins, depth: 0, parent: -1 }];
    for (const [index, visit] of queue.entries()) {
      this.#nodes.push(this.words.id(visit.word), visit.side, this.#edges.length / EDGE_INTS);
      for (const [origin, side] of visit.origins) {
        for (const { node, here, there, group } of origin.edges) {
          let target = visit.parent;
          if (node !== visit.from) {
            if (visit.depth >= maxDepth) continue;
            target = base + queue.length;
            const depth = visit.depth + 1;
            queue.push({ word: node.word, side, origins: [[node, side]], depth, from: origin, parent: base + index });
          }
          // Groups are word IDs, so those of a joined tree's two sentences must be kept apart.
          this.#edges.push(target, this.fields.id(here), this.fields.id(there), side === Side.anaphor ? -group : group);
        }
      }
    }
    return queue;
  }
}
