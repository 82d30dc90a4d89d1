import { decodeModel, encodeModel } from "@espalier/io";
import { type Matrix, restoreWeights, rowOf, storeWeights } from "@espalier/tensor";
import { addScaled, dot, normalised } from "./algebra.ts";
import { type DcsEdge, type DcsNode, onwardEdges } from "./tree.ts";
import { UNKNOWN, unknownLike } from "./words.ts";

const FORMAT = { kind: "dcs", version: 1 };

/** Composition to "all" depths stops here. A word this far away has next to no weight. */
const MAX_DEPTH = 32;

export interface Vocabulary {
  /** Most frequent first, with an unknown word for each class. */
  readonly words: readonly string[];
  /** How many paths of an epoch start at each word. */
  readonly wordCounts: readonly number[];
  readonly fields: readonly string[];
  readonly fieldCounts: readonly number[];
}

export type VectorWeights = {
  /** A row of length 1 for each word. */
  readonly query: Matrix;
  readonly answer: Matrix;
  /** M and then N of each field, one below another, each of Frobenius norm √d. With no rows, all are the identity. */
  readonly matrices: Matrix;
};

export interface Composition {
  /** How many edges away words still count. By default, the whole tree. */
  readonly depth?: number;
  /** A neighbour to leave out, with all that lies behind it. */
  readonly from?: DcsNode;
}

/** Trained vectors and matrices, and composition over DCS trees. */
export class DcsVectors {
  readonly dimension: number;
  readonly #wordIds: Map<string, number>;
  readonly #fieldIds: Map<string, number>;
  /** M·N of the field pairs met so far, which halves the cost of crossing an edge. */
  readonly #crossings = new Map<number, Float32Array>();

  constructor(
    readonly vocabulary: Vocabulary,
    readonly weights: VectorWeights,
  ) {
    this.dimension = weights.query.cols;
    this.#wordIds = indexOf(vocabulary.words);
    this.#fieldIds = indexOf(vocabulary.fields);
  }

  static fromBytes(bytes: Uint8Array, file?: string): DcsVectors {
    const { metadata, tensors } = decodeModel<Vocabulary>(FORMAT, bytes, file);
    return new DcsVectors(metadata, restoreWeights<keyof VectorWeights>(tensors));
  }

  toBytes(): Uint8Array {
    return encodeModel(FORMAT, { metadata: this.vocabulary, tensors: storeWeights(this.weights, { quantise: true }) });
  }

  /** The word's place in the vocabulary, if it has one. */
  rank(word: string): number | undefined {
    return this.#wordIds.get(word);
  }

  /** What a phrase means, seen from one of its words. Phrases are compared by the cosine of these. */
  query(node: DcsNode, { depth = MAX_DEPTH, from }: Composition = {}): Float32Array {
    const vector = this.#wordVector(this.weights.query, node.word).slice();
    const edges = depth > 0 ? onwardEdges(node, from) : [];
    for (const edge of edges) this.#addMessage(vector, 1 / edges.length, node, edge, depth - 1);
    return vector;
  }

  /** What the neighbours of a node expect in its place, at length 1. At depth 0, each neighbour is a bare word. */
  slot(node: DcsNode, { depth = MAX_DEPTH, edges = node.edges } = {}): Float32Array {
    const vector = new Float32Array(this.dimension);
    for (const edge of edges) this.#addMessage(vector, 1, node, edge, Math.min(depth, MAX_DEPTH));
    return normalised(vector);
  }

  /** A filler with what is said of it. Its dot product with a slot says how well it fits. */
  answer(node: DcsNode, composition: Composition = {}): Float32Array {
    return addScaled(this.context(node, composition), this.wordAnswer(node.word), 1);
  }

  wordAnswer(word: string): Float32Array {
    return this.#wordVector(this.weights.answer, word);
  }

  /** What is said of a filler, without its own word. */
  context(node: DcsNode, { depth = MAX_DEPTH, from }: Composition = {}): Float32Array {
    const size = this.dimension;
    const vector = new Float32Array(size);
    const edges = depth > 0 ? onwardEdges(node, from) : [];
    for (const edge of edges) {
      const beyond = this.answer(edge.node, { depth: Math.min(depth, MAX_DEPTH) - 1, from: node });
      const crossing = this.#crossing(edge.here, edge.there);
      if (!crossing) addScaled(vector, beyond, 1 / edges.length);
      else for (let row = 0; row < size; row++) vector[row] += dot(beyond, crossing, row * size) / edges.length;
    }
    return vector;
  }

  #addMessage(sum: Float32Array, weight: number, node: DcsNode, edge: DcsEdge, depth: number): void {
    const size = this.dimension;
    const beyond = this.query(edge.node, { depth, from: node });
    const crossing = this.#crossing(edge.there, edge.here);
    if (!crossing) addScaled(sum, beyond, weight);
    else for (let row = 0; row < size; row++) addScaled(sum, crossing, weight * beyond[row], row * size);
  }

  #wordVector(table: Matrix, word: string): Float32Array {
    const id = this.#wordIds.get(word) ?? this.#wordIds.get(unknownLike(word));
    return id === undefined ? new Float32Array(this.dimension) : rowOf(table, id);
  }

  #crossing(from: string, to: string): Float32Array | undefined {
    const { rows, cols: size, data } = this.weights.matrices;
    if (rows === 0) return undefined;
    const start = this.#fieldId(from);
    const end = this.#fieldId(to);
    const key = start * this.#fieldIds.size + end;
    let product = this.#crossings.get(key);
    if (!product) {
      product = new Float32Array(size * size);
      const [m, n] = [2 * start * size * size, (2 * end + 1) * size * size];
      for (let row = 0; row < size; row++) {
        const sum = product.subarray(row * size, (row + 1) * size);
        for (let inner = 0; inner < size; inner++) addScaled(sum, data, data[m + row * size + inner], n + inner * size);
      }
      this.#crossings.set(key, product);
    }
    return product;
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
