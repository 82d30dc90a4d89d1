/** A BiLSTM that tags words, scores every head for each word, and labels chosen arcs. */
import { type Graph, gaussian, type Parameters, type Random, type Tensor, type Weights, zeros } from "@espalier/tensor";
import type { Tag } from "../lemmatiser.ts";
import { biLstm, biLstmWeights, dense, denseWeights } from "./layers.ts";
import type { Batch, Vocabulary } from "./vocabulary.ts";

export interface TreeNetworkData {
  readonly layers: number;
  /** The combinations of UPOS, XPOS and features that a word can get. */
  readonly tags: readonly Tag[];
  /** The dependency relations that the network can predict. `root` is omitted, since it follows from the head. */
  readonly relations: readonly string[];
}

const EMBEDDING_WIDTH = 60;
const TAG_WIDTH = 64;
const ARC_WIDTH = 96;
const RELATION_WIDTH = 64;
const DROPOUT = 0.2;

/** The lower bounds of the buckets for the distance from a word to its head. Bucket 0 (distance 0) marks the root. */
const DISTANCES = [1, 2, 3, 4, 5, 7, 10, 15, 25];
const BUCKETS = 2 * DISTANCES.length + 1;
const FARTHEST = DISTANCES[DISTANCES.length - 1];
const BUCKET_OF_OFFSET = Uint8Array.from({ length: 2 * FARTHEST + 1 }, (_, at) => {
  const rank = DISTANCES.filter((distance) => distance <= Math.abs(at - FARTHEST)).length;
  return at < FARTHEST ? rank + DISTANCES.length : rank;
});

function bucketOf(offset: number): number {
  return BUCKET_OF_OFFSET[Math.max(-FARTHEST, Math.min(FARTHEST, offset)) + FARTHEST];
}

export class TreeNetwork {
  /**
   * For each tag, the weight rows of its parts: the whole tag, UPOS, XPOS and each feature. A tag's output weights are
   * the sum of those rows, so that rare tags learn from common ones.
   */
  readonly #tagParts: readonly (readonly number[])[];
  readonly #partCount: number;

  constructor(
    readonly data: TreeNetworkData,
    private readonly vocabulary: Vocabulary,
  ) {
    const rows = new Map<string, number>();
    this.#tagParts = data.tags.map(({ upos, xpos, feats }) =>
      [`${upos} ${xpos} ${feats}`, `upos ${upos}`, `xpos ${xpos}`, ...feats.split("|")].map((part) => {
        if (!rows.has(part)) rows.set(part, rows.size);
        return rows.get(part) as number;
      }),
    );
    this.#partCount = rows.size;
  }

  /** Makes the initial weights. `width` is the size of each LSTM's state, in each direction. */
  initialWeights(width: number, random: Random): Weights {
    const { features, dimension } = this.vocabulary.data;
    const lstms = Array.from({ length: this.data.layers }, (_, layer) =>
      biLstmWeights(`lstm${layer}`, layer === 0 ? EMBEDDING_WIDTH + dimension : 2 * width, width, random),
    );
    return {
      embeddings: gaussian(features.length, EMBEDDING_WIDTH, 0.03, random),
      ...Object.assign({}, ...lstms),
      ...denseWeights("tag", 2 * width, TAG_WIDTH, random),
      tagParts: gaussian(this.#partCount, TAG_WIDTH, 0.04, random),
      ...denseWeights("dependent", 2 * width, ARC_WIDTH, random),
      ...denseWeights("head", 2 * width, ARC_WIDTH, random),
      ...denseWeights("query", ARC_WIDTH, ARC_WIDTH, random),
      ...denseWeights("distance", ARC_WIDTH, BUCKETS, random),
      ...denseWeights("relationDependent", 2 * width, RELATION_WIDTH, random),
      ...denseWeights("relationHead", 2 * width, RELATION_WIDTH, random),
      relationDistance: zeros(BUCKETS, RELATION_WIDTH),
      ...denseWeights("relation", RELATION_WIDTH, this.data.relations.length, random),
    };
  }

  /** Runs the BiLSTM layers, and returns a row of hidden states for each word. */
  encode(g: Graph, p: Parameters, batch: Batch): Tensor {
    const inputs = g.dropout(this.vocabulary.embed(g, p.embeddings, batch.inputs), DROPOUT);
    let states = g.concat(biLstm(g, p, "lstm0", inputs, batch));
    for (let layer = 1; layer < this.data.layers; layer++) {
      const next = biLstm(g, p, `lstm${layer}`, g.dropout(states, DROPOUT), { lengths: batch.lengths });
      states = g.add(states, g.concat(next));
    }
    return g.dropout(states, DROPOUT);
  }

  tagScores(g: Graph, p: Parameters, states: Tensor): Tensor {
    return g.linear(dense(g, p, "tag", states), g.pool(p.tagParts, this.#tagParts, "sum"));
  }

  /** Scores each word of a sentence as the head of each word, by a biaffine term plus a term for their distance. */
  headScores(g: Graph, p: Parameters, states: Tensor, sentenceLengths: readonly number[]): Tensor {
    const width = Math.max(...sentenceLengths);
    const starts = new Int32Array(states.rows);
    const lengths = new Int32Array(states.rows);
    const buckets = new Int32Array(states.rows * width).fill(-1);
    let start = 0;
    for (const length of sentenceLengths) {
      starts.fill(start, start, start + length);
      lengths.fill(length, start, start + length);
      for (let word = 0, row = start; word < length; word++, row++) {
        for (let head = 0; head < length; head++) buckets[row * width + head] = row * BUCKETS + bucketOf(head - word);
      }
      start += length;
    }
    const dependents = g.relu(dense(g, p, "dependent", states));
    const heads = g.relu(dense(g, p, "head", states));
    const pairs = g.scores(dense(g, p, "query", dependents), heads, { starts, lengths });
    const distances = g.reshape(dense(g, p, "distance", dependents), states.rows * BUCKETS, 1);
    return g.add(pairs, g.reshape(g.gather(distances, buckets), states.rows, width));
  }

  /** Scores every relation label for each word's arc to its head. `heads` has the head IDs of each sentence's words. */
  relationScores(g: Graph, p: Parameters, states: Tensor, heads: readonly (readonly number[])[]): Tensor {
    const offsets = heads.flatMap((sentence) => sentence.map((head, at) => (head === 0 ? 0 : head - 1 - at)));
    const headRows = offsets.map((offset, row) => row + offset);
    const pairs = g.add(
      dense(g, p, "relationDependent", states),
      g.gather(dense(g, p, "relationHead", states), headRows),
    );
    return dense(g, p, "relation", g.relu(g.add(pairs, g.gather(p.relationDistance, offsets.map(bucketOf)))));
  }
}
