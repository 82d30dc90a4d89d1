import { decodeModel, encodeModel } from "@espalier/io";
import { addScaled, type Matrix, restoreWeights, rowOf, storeWeights, unit } from "@espalier/tensor";
import { EdgeTransforms } from "./edge-transforms.ts";
import { type DcsEdge, type DcsNode, onwardEdges } from "./tree.ts";
import { UNKNOWN, unknownLike } from "./words.ts";

const FORMAT = { kind: "dcs", version: 1 };

/** The default depth limit of composition, in edges. A word this far away has next to no weight. */
const MAX_DEPTH = 32;

export interface Vocabulary {
  /** The word keys, most frequent first. Each word class has an entry for unknown words. */
  readonly words: readonly string[];
  /** How many paths of an epoch start at each word. */
  readonly wordCounts: readonly number[];
  readonly fields: readonly string[];
  readonly fieldCounts: readonly number[];
}

export type VectorWeights = {
  /** The query vectors: a row of length 1 for each word. `answer` has the same layout. */
  readonly query: Matrix;
  readonly answer: Matrix;
  /**
   * The matrices M and N of each field, stacked vertically, each of Frobenius norm √d. If there are no rows, every
   * matrix is the identity.
   */
  readonly matrices: Matrix;
};

export interface Composition {
  /** Include the words up to this many edges away. By default, the whole tree. */
  readonly depth?: number;
  /** A neighbour to leave out, together with its subtree. */
  readonly from?: DcsNode;
}

/** Trained vectors and matrices, and composition over DCS trees. */
export class DcsVectors {
  readonly dimension: number;
  readonly #wordIds: Map<string, number>;
  readonly #fieldIds: Map<string, number>;
  readonly #transforms: EdgeTransforms | undefined;

  constructor(
    readonly vocabulary: Vocabulary,
    readonly weights: VectorWeights,
  ) {
    this.dimension = weights.query.cols;
    this.#wordIds = indexOf(vocabulary.words);
    this.#fieldIds = indexOf(vocabulary.fields);
    this.#transforms = weights.matrices.rows > 0 ? new EdgeTransforms(weights.matrices) : undefined;
  }

  static fromBytes(bytes: Uint8Array, file?: string): DcsVectors {
    const { metadata, tensors } = decodeModel<Vocabulary>(FORMAT, bytes, file);
    return new DcsVectors(metadata, restoreWeights<keyof VectorWeights>(tensors));
  }

  toBytes(): Uint8Array {
    return encodeModel(FORMAT, { metadata: this.vocabulary, tensors: storeWeights(this.weights, { quantise: true }) });
  }

  /** The word's frequency rank, from 0, or undefined if it is not in the vocabulary. */
  rank(word: string): number | undefined {
    return this.#wordIds.get(word);
  }

  /** Composes the vector for the meaning of the phrase rooted at `node`. Compare two such vectors by their cosine. */
  query(node: DcsNode, { depth = MAX_DEPTH, from }: Composition = {}): Float32Array {
    const vector = this.#wordVector(this.weights.query, node.word).slice();
    const edges = depth > 0 ? onwardEdges(node, from) : [];
    for (const edge of edges) this.#addMessage(vector, 1 / edges.length, node, edge, depth - 1);
    return vector;
  }

  /**
   * Composes a unit vector for the filler that a node's neighbours expect in its place. At depth 0, only the
   * neighbours' own words count.
   */
  slot(node: DcsNode, { depth = MAX_DEPTH, edges = node.edges } = {}): Float32Array {
    const vector = new Float32Array(this.dimension);
    for (const edge of edges) this.#addMessage(vector, 1, node, edge, depth);
    return unit(vector);
  }

  /** Composes the vector of a filler and its context. Its dot product with a `slot` vector scores the fit. */
  answer(node: DcsNode, composition: Composition = {}): Float32Array {
    return addScaled(this.context(node, composition), this.wordAnswer(node.word), 1);
  }

  wordAnswer(word: string): Float32Array {
    return this.#wordVector(this.weights.answer, word);
  }

  /** Composes the vector of a filler's context alone: `answer` without the filler's own word. */
  context(node: DcsNode, { depth = MAX_DEPTH, from }: Composition = {}): Float32Array {
    const vector = new Float32Array(this.dimension);
    const edges = depth > 0 ? onwardEdges(node, from) : [];
    for (const { node: next, here, there } of edges) {
      const beyond = depth > 1 ? this.answer(next, { depth: depth - 1, from: node }) : this.wordAnswer(next.word);
      const crossed = this.#transforms?.column(beyond, this.#fieldId(here), this.#fieldId(there));
      addScaled(vector, crossed ?? beyond, 1 / edges.length);
    }
    return vector;
  }

  #addMessage(sum: Float32Array, weight: number, from: DcsNode, { node, here, there }: DcsEdge, depth: number): void {
    const beyond = depth > 0 ? this.query(node, { depth, from }) : this.#wordVector(this.weights.query, node.word);
    addScaled(sum, this.#transforms?.row(beyond, this.#fieldId(there), this.#fieldId(here)) ?? beyond, weight);
  }

  #wordVector(table: Matrix, word: string): Float32Array {
    const id = this.#wordIds.get(word) ?? this.#wordIds.get(unknownLike(word));
    return id === undefined ? new Float32Array(this.dimension) : rowOf(table, id);
  }

  #fieldId(field: string): number {
    return this.#fieldIds.get(field) ?? (this.#fieldIds.get(UNKNOWN) as number);
  }
}

export function indexOf(names: readonly string[]): Map<string, number> {
  const index = new Map<string, number>();
  for (let id = 0; id < names.length; id++) index.set(names[id], id);
  return index;
}
