import type { Random } from "@espalier/tensor";
import { EDGE_INTS, NODE_INTS, type Shard, Side } from "./shard.ts";

/** The most edges in a training path. Only about one path in ten thousand is longer. */
export const MAX_PATH_EDGES = 10;

/** Receives one sampled path. `fields` has two entries for each edge, and is overwritten for the next path. */
export type PathVisitor = (startWord: number, endWord: number, fields: Int32Array, edges: number) => void;

export interface Sampling {
  readonly share: number;
  /** The probability that a walk continues after each edge. Ignored in trees joined by a coreference link. */
  readonly persistence: number;
}

/**
 * Samples a shard's paths by random walks. With probability `share`, a walk starts along each edge, and every node that
 * it reaches ends a path. A path is thus drawn `share` times its weight in expectation, where the weight is the product
 * of 1 / (number of onward edges) over its inner nodes.
 */
export function samplePaths(
  { nodes, edges }: Shard,
  { share, persistence }: Sampling,
  random: Random,
  visit: PathVisitor,
): void {
  const fields = new Int32Array(2 * MAX_PATH_EDGES);
  const firstEdge = (node: number) => nodes[node * NODE_INTS + 2];
  const sideOf = (node: number) => nodes[node * NODE_INTS + 1];

  function onwardEdge(node: number, from: number): number {
    const first = firstEdge(node);
    const end = firstEdge(node + 1);
    let back = first;
    while (edges[back * EDGE_INTS] !== from) back++;
    const group = edges[back * EDGE_INTS + 3];
    let chosen = -1;
    for (let edge = first, ways = 0; edge < end; edge++) {
      if (edge === back || (group !== 0 && edges[edge * EDGE_INTS + 3] === group)) continue;
      if (++ways === 1 || random.int(ways) === 0) chosen = edge;
    }
    return chosen;
  }

  for (let start = 0; start < nodes.length / NODE_INTS - 1; start++) {
    const side = sideOf(start);
    const mayStop = persistence < 1 && side === Side.unjoined;
    for (let first = firstEdge(start); first < firstEdge(start + 1); first++) {
      if (share < 1 && random.next() >= share) continue;
      for (let length = 0, from = start, edge = first; edge >= 0 && length < MAX_PATH_EDGES; ) {
        const node = edges[edge * EDGE_INTS];
        fields[2 * length] = edges[edge * EDGE_INTS + 1];
        fields[2 * length + 1] = edges[edge * EDGE_INTS + 2];
        length++;
        // In a joined tree, keep only paths that cross the coreference link. The two original trees supply the others.
        if (side === Side.unjoined || (side === Side.anaphor) !== (sideOf(node) === Side.anaphor)) {
          visit(nodes[start * NODE_INTS], nodes[node * NODE_INTS], fields, length);
        }
        edge = mayStop && random.next() >= persistence ? -1 : onwardEdge(node, from);
        from = node;
      }
    }
  }
}
