import type { Random } from "@espalier/tensor";
import type { Heap } from "@espalier/tensor/kernels";
import { BATCH_PATHS, Batch, SEQUENCE_LENGTH } from "./batch.ts";
import { FieldMatrices } from "./field-matrices.ts";
import { FLOAT_BYTES, type Layout, usesAt } from "./parameters.ts";
import type { TrainingSettings } from "./settings.ts";
import type { Shard } from "./shard.ts";
import type { CorpusVocabulary } from "./vocabulary.ts";

const CLIP_LENGTH = 2;
/** On average, one field is regularised each time this many paths have been trained on. */
const PATHS_PER_REGULARISER = 1024;

/**
 * Noise-contrastive training for one thread, on parameters that all threads share without locks.
 * A path and its noise samples share their matrices up to a random position, the cut. Only the matrix at the cut and
 * the next one are updated. The partial products from the start word v to the end word u have these names:
 *
 *     v · M…M · M[cut] · M[cut + 1] · M…M · u
 *     └ left ┘                        └ right ┘
 *     └───── query ───┘
 *     └─────────────── message ────────────┘
 *
 * They are computed with v and u at length 1 and the matrices at norm √d. A parameter's gradient uses the score times
 * that parameter's norm after weight decay, as if that parameter alone had not been normalised.
 * Vectors are rows of the heap, named by their byte addresses.
 */
export class Learner {
  readonly #batch: Batch;
  readonly #matrices: FieldMatrices;
  readonly #stride: number;
  readonly #queryUses: Uint32Array;
  readonly #answerUses: Uint32Array;
  readonly #fieldUses: Uint32Array;

  // These have one entry for each path of the batch.
  readonly #left: number;
  readonly #query: number;
  readonly #startGradient: number;
  readonly #cutGradient: number;
  readonly #startLength = new Float32Array(BATCH_PATHS);

  // These have one entry for each branch. `right` starts as the error-weighted mean of the branch's end words. The
  // errors scale it in the updates of the start word, the matrix at the cut and the next matrix.
  readonly #message: number;
  readonly #right: number;
  readonly #startError: Float32Array;
  readonly #cutError: Float32Array;
  readonly #nextError: Float32Array;

  constructor(
    readonly heap: Heap,
    readonly layout: Layout,
    vocabulary: CorpusVocabulary,
    readonly settings: TrainingSettings,
  ) {
    this.#batch = new Batch(vocabulary, settings);
    const branches = BATCH_PATHS * this.#batch.branches;
    this.#matrices = new FieldMatrices(heap, layout, settings, branches + BATCH_PATHS);
    this.#stride = settings.dimension * FLOAT_BYTES;
    const rows = (count: number) => heap.allocate(count * settings.dimension);
    this.#left = rows(BATCH_PATHS);
    this.#query = rows(BATCH_PATHS);
    this.#startGradient = rows(BATCH_PATHS);
    this.#cutGradient = rows(BATCH_PATHS);
    this.#message = rows(branches);
    this.#right = rows(branches);
    this.#startError = new Float32Array(branches);
    this.#cutError = new Float32Array(branches);
    this.#nextError = new Float32Array(branches);
    this.#queryUses = usesAt(heap, layout.queryUses, vocabulary.words.length);
    this.#answerUses = usesAt(heap, layout.answerUses, vocabulary.words.length);
    this.#fieldUses = usesAt(heap, layout.fieldUses, vocabulary.fields.length);
  }

  /** Trains on a share of a shard's paths, and returns the number of paths used. */
  learn(shard: Shard, share: number, random: Random): number {
    let total = 0;
    for (const paths of this.#batch.fill(shard, share, random)) {
      this.#matrices.measure();
      this.#forward(paths);
      for (let path = 0; path < paths; path++) this.#score(path);
      this.#backward(paths);
      if (this.settings.matrices) this.#regularise(paths, random);
      total += paths;
    }
    return total;
  }

  #forward(paths: number): void {
    const { start, cut, length, sequences, branches } = this.#batch;
    const { copy, dot, scale } = this.heap.kernels;
    const size = this.settings.dimension;
    const matrices = this.#matrices;
    const stride = this.#stride;

    for (let path = 0; path < paths; path++) {
      const word = this.layout.query + start[path] * stride;
      this.#startLength[path] = Math.sqrt(dot(word, word, size));
      scale(this.#left + path * stride, word, 1 / (this.#startLength[path] || 1), 0, size);
      matrices.queueChain(this.#left + path * stride, path * branches * SEQUENCE_LENGTH, cut[path]);
    }
    matrices.multiply(sequences, "rows");

    copy(this.#query, this.#left, paths * size);
    for (let path = 0; path < paths; path++) {
      matrices.queueChain(this.#query + path * stride, path * branches * SEQUENCE_LENGTH + cut[path], 1);
    }
    matrices.multiply(sequences, "rows");

    for (let path = 0, branch = 0; path < paths; path++) {
      const next = cut[path] + 1;
      for (const end = branch + branches; branch < end; branch++) {
        copy(this.#message + branch * stride, this.#query + path * stride, size);
        matrices.queueChain(this.#message + branch * stride, branch * SEQUENCE_LENGTH + next, length[path] - next);
      }
    }
    matrices.multiply(sequences, "rows");
  }

  /** Scores each end word of a path against its branch's `message` vector, and updates that word's answer vector. */
  #score(path: number): void {
    const { start, cut, ends, sequences, branches, endsPerBranch } = this.#batch;
    const { dot, axpy, zero, scale } = this.heap.kernels;
    const { dimension: size, vectorRate, vectorDecay, noise } = this.settings;
    const decay = vectorRate * vectorDecay;
    const first = path * branches;
    const startSize = this.#startLength[path] / (1 + decay * this.#queryUses[start[path]]++);
    const cutSize = this.#useMatrix(sequences[first * SEQUENCE_LENGTH + cut[path]], noise + 1);

    for (let branch = first; branch < first + branches; branch++) {
      const message = this.#message + branch * this.#stride;
      const right = this.#right + branch * this.#stride;
      const nextSize = this.#useMatrix(sequences[branch * SEQUENCE_LENGTH + cut[path] + 1], endsPerBranch);
      const rate = vectorRate * this.#clipping(message);
      let startError = 0;
      let cutError = 0;
      let nextError = 0;
      zero(right, size);
      for (let sample = branch * endsPerBranch; sample < (branch + 1) * endsPerBranch; sample++) {
        const word = this.layout.answer + ends[sample] * this.#stride;
        const length = Math.sqrt(dot(word, word, size)) || 1;
        const score = dot(message, word, size) / length;
        const label = sample === first * endsPerBranch ? 1 : 0;
        const error = this.#error(label, score * startSize);
        axpy(right, word, error / length, size);
        startError += Math.abs(error);
        cutError += Math.abs(this.#error(label, score * cutSize));
        nextError += Math.abs(this.#error(label, score * nextSize));
        const endSize = length / (1 + (decay * this.#answerUses[ends[sample]]++) / (noise + 1));
        axpy(word, message, rate * this.#error(label, score * endSize), size);
      }
      scale(right, right, 1 / (startError + 1e-30), 0, size);
      this.#startError[branch] = startError;
      this.#cutError[branch] = cutError;
      this.#nextError[branch] = nextError;
    }
  }

  /** Backpropagates the errors from the end words, and updates the start word and the two matrices at the cut. */
  #backward(paths: number): void {
    const { start, cut, length, sequences, branches } = this.#batch;
    const { axpy, copy, zero } = this.heap.kernels;
    const { dimension: size, vectorRate } = this.settings;
    const matrices = this.#matrices;
    const stride = this.#stride;
    const place = (branch: number, index: number) => branch * SEQUENCE_LENGTH + index;

    for (let path = 0, branch = 0; path < paths; path++) {
      for (const end = branch + branches; branch < end; branch++) {
        matrices.queueChain(
          this.#right + branch * stride,
          place(branch, length[path] - 1),
          length[path] - cut[path] - 2,
        );
      }
    }
    matrices.multiply(sequences, "columns");

    // The messages are no longer needed, so their memory is reused for the errors at the cut.
    const atCut = this.#message;
    copy(atCut, this.#right, paths * branches * size);
    for (let path = 0, branch = 0; path < paths; path++) {
      for (const end = branch + branches; branch < end; branch++) {
        matrices.queueChain(atCut + branch * stride, place(branch, cut[path] + 1), 1);
      }
    }
    matrices.multiply(sequences, "columns");

    zero(this.#startGradient, paths * size);
    zero(this.#cutGradient, paths * size);
    for (let path = 0, branch = 0; path < paths; path++) {
      matrices.queueChain(this.#startGradient + path * stride, place(branch, cut[path]), cut[path] + 1);
      for (const end = branch + branches; branch < end; branch++) {
        axpy(this.#startGradient + path * stride, atCut + branch * stride, this.#startError[branch], size);
        axpy(this.#cutGradient + path * stride, atCut + branch * stride, this.#cutError[branch], size);
      }
    }
    matrices.multiply(sequences, "columns");

    for (let path = 0; path < paths; path++) {
      const gradient = this.#startGradient + path * stride;
      axpy(this.layout.query + start[path] * stride, gradient, vectorRate * this.#clipping(gradient), size);
    }
    if (this.settings.matrices) this.#updateMatrices(paths);
  }

  #updateMatrices(paths: number): void {
    const { cut, sequences, branches } = this.#batch;
    const { matrixRate } = this.settings;
    for (let path = 0, branch = 0; path < paths; path++) {
      const row = path * this.#stride;
      const left = this.#left + row;
      const query = this.#query + row;
      const gradient = this.#cutGradient + row;
      const cutRate = matrixRate * this.#clipping(left) * this.#clipping(gradient);
      this.#matrices.queueUpdate(sequences[branch * SEQUENCE_LENGTH + cut[path]], left, gradient, cutRate);
      const queryRate = matrixRate * this.#clipping(query);
      for (const end = branch + branches; branch < end; branch++) {
        const right = this.#right + branch * this.#stride;
        const rate = queryRate * this.#nextError[branch] * this.#clipping(right);
        this.#matrices.queueUpdate(sequences[branch * SEQUENCE_LENGTH + cut[path] + 1], query, right, rate);
      }
    }
    this.#matrices.applyUpdates();
  }

  /** Now and then regularises one field, drawn by frequency. A step costs O(d³), so steps are rare and large. */
  #regularise(paths: number, random: Random): void {
    if (random.next() >= paths / PATHS_PER_REGULARISER) return;
    const uses = PATHS_PER_REGULARISER * 2 * (this.settings.noise + 1);
    this.#matrices.regularise(this.#batch.fieldNoise.draw(random), this.settings.matrixRate * uses);
  }

  /** The derivative of a sample's log-likelihood with respect to its score. */
  #error(label: number, score: number): number {
    return label - 1 / (1 + this.settings.noise * Math.exp(-score));
  }

  /** Adds `uses` to the count of a matrix's field, and returns the matrix's norm (over √d) after weight decay. */
  #useMatrix(matrix: number, uses: number): number {
    const { matrixRate, matrixDecay, noise, matrices } = this.settings;
    if (!matrices) return 0;
    const before = this.#fieldUses[matrix >> 1];
    // Cap the count at 32 bits. The commonest field's would overflow after some 500 million paths.
    this.#fieldUses[matrix >> 1] = Math.min(before + uses, 0xffffffff);
    return this.#matrices.norms[matrix] / (1 + (matrixRate * matrixDecay * before) / (2 * (noise + 1)));
  }

  /** The factor that shortens a vector to `CLIP_LENGTH`, or 1 if the vector is short enough. */
  #clipping(vector: number): number {
    const square = this.heap.kernels.dot(vector, vector, this.settings.dimension);
    return square > CLIP_LENGTH ** 2 ? CLIP_LENGTH / Math.sqrt(square) : 1;
  }
}
