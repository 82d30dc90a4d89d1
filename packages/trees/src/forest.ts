/** A word or a phrase over the words `first` to `last`, counted from 0. */
export interface ForestNode {
  readonly label: string;
  readonly first: number;
  readonly last: number;
}

/** One way to build the node `head`. Both `head` and `tails` index `Forest.nodes`. */
export interface Hyperedge {
  readonly head: number;
  readonly tails: readonly number[];
  readonly score: number;
}

/** A packed forest: alternative constituent trees of one sentence, which share their common nodes. */
export interface Forest {
  /** The first `wordCount` nodes are the words, in order. */
  readonly nodes: readonly ForestNode[];
  readonly wordCount: number;
  readonly hyperedges: readonly Hyperedge[];
  /** The line of its file on which the forest starts. */
  readonly line?: number;
}
