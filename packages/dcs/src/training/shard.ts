import type { Document } from "@espalier/trees";
import { type Join, joinsOf } from "../joins.ts";
import { type DcsNode, dcsNodes } from "../tree.ts";

/**
 * Some thousands of DCS trees, encoded as integers. For each node, `nodes` has its word, its `Side` and the index of
 * its first edge; a final dummy node closes the last edge list. For each edge, `edges` has the target node and the
 * `here`, `there` and `group` of its `DcsEdge`.
 */
export interface Shard {
  readonly nodes: Int32Array;
  readonly edges: Int32Array;
}

export const NODE_INTS = 3;
export const EDGE_INTS = 4;

/** Which side of a coreference link a node is on. The node that the two trees share is on the antecedent's side. */
export const Side = { unjoined: 0, antecedent: 1, anaphor: 2 } as const;

const SHARD_NODES = 1 << 15;

/** The most edges that a joined tree keeps on each side of its link. Longer paths are few, and say little. */
const JOIN_DEPTH = 2;

/** Gives each distinct name an ID, in order of first appearance. */
class Names {
  readonly #ids = new Map<string, number>();

  get list(): string[] {
    return [...this.#ids.keys()];
  }

  id(name: string): number {
    let id = this.#ids.get(name);
    if (id === undefined) {
      id = this.#ids.size;
      // Copy the name, since a string slice would keep its whole chunk of the corpus in memory.
      this.#ids.set(structuredClone(name), id);
    }
    return id;
  }
}

interface Visit {
  readonly word: string;
  readonly side: number;
  readonly depth: number;
  /** The DCS nodes that supply this node's edges, each with its `Side`. Only the node that joins two trees has two. */
  readonly origins: readonly (readonly [DcsNode, number])[];
  readonly from?: DcsNode;
  readonly parent: number;
}

/** Encodes documents as shards: each DCS tree, and for each coreference link the tree that joins its two mentions. */
export class ShardEncoder {
  readonly words = new Names();
  readonly fields = new Names();
  #nodes: number[] = [];
  #edges: number[] = [];

  /** Adds a document's trees, and yields each shard that becomes full. */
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

  /** Appends a tree to the shard in breadth-first order, so that a node's index is known as soon as it is queued. */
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
          // Negate the groups on the anaphor's side. They are word IDs, which could clash between the two sentences.
          this.#edges.push(target, this.fields.id(here), this.fields.id(there), side === Side.anaphor ? -group : group);
        }
      }
    }
    return queue;
  }
}
