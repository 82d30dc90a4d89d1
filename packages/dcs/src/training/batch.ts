import type { Random } from "@espalier/tensor";
import { classOf } from "../words.ts";
import { NoiseDistribution } from "./noise.ts";
import { MAX_PATH_EDGES, samplePaths } from "./paths.ts";
import type { TrainingSettings } from "./settings.ts";
import type { Shard } from "./shard.ts";
import type { CorpusVocabulary } from "./vocabulary.ts";

export const BATCH_PATHS = 512;
export const SEQUENCE_LENGTH = 2 * MAX_PATH_EDGES;

/** Words with a lower count are never subsampled: in a small corpus every word has a large share. */
const LEAST_COMMON_COUNT = 1000;

/**
 * A batch of training paths, each with k noise samples. A path is stored as branches: each is a sequence of matrices
 * with one or more end words, and the first end word of the first branch is the true one. With `redrawFields`, a path
 * has k + 1 branches of one word each. Without it, a path has one branch of k + 1 words, which needs far fewer matrix
 * products.
 */
export class Batch {
  readonly branches: number;
  readonly endsPerBranch: number;
  readonly start = new Int32Array(BATCH_PATHS);
  /** Each path's length in matrices: two for each edge. */
  readonly length = new Int32Array(BATCH_PATHS);
  /** For each path, the position of the last matrix that all its branches share. */
  readonly cut = new Int32Array(BATCH_PATHS);
  /** The matrix indices of each branch, in `SEQUENCE_LENGTH` entries a branch. */
  readonly sequences: Int32Array;
  readonly ends: Int32Array;
  readonly fieldNoise: NoiseDistribution;
  /** For each true end word, the distribution that its noise words are drawn from. */
  readonly #wordNoise: readonly NoiseDistribution[];
  /** For each word, the probability that subsampling keeps a path that starts or ends with it. */
  readonly #keep: Float32Array;

  constructor(
    readonly vocabulary: CorpusVocabulary,
    readonly settings: TrainingSettings,
  ) {
    const { words, wordCounts, fieldCounts } = vocabulary;
    const { noise, redrawFields, commonShare } = settings;
    [this.branches, this.endsPerBranch] = redrawFields ? [noise + 1, 1] : [1, noise + 1];
    this.sequences = new Int32Array(BATCH_PATHS * this.branches * SEQUENCE_LENGTH);
    this.ends = new Int32Array(BATCH_PATHS * (noise + 1));
    this.fieldNoise = new NoiseDistribution(fieldCounts);

    const total = wordCounts.reduce((sum, count) => sum + count, 0);
    const common = Math.max(commonShare * total, LEAST_COMMON_COUNT);
    this.#keep = Float32Array.from(wordCounts, (count) => Math.min(1, Math.sqrt(common / (count || 1))));
    const kinds = words.map((word) => (redrawFields ? "" : classOf(word)));
    const countsOf = (kind: string) => wordCounts.map((count, id) => (kinds[id] === kind ? count * this.#keep[id] : 0));
    const byKind = new Map([...new Set(kinds)].map((kind) => [kind, new NoiseDistribution(countsOf(kind))]));
    this.#wordNoise = kinds.map((kind) => byKind.get(kind) as NoiseDistribution);
  }

  /**
   * Samples a share of a shard's paths, and loads them in random order, a batch at a time. Yields each batch's size.
   */
  *fill(shard: Shard, share: number, random: Random): Generator<number> {
    const { wordIds, fieldIds } = this.vocabulary;
    const paths: number[] = [];
    const offsets: number[] = [];
    samplePaths(shard, { share, persistence: this.settings.persistence }, random, (start, end, fields, edges) => {
      if (random.next() >= this.#keep[wordIds[start]] * this.#keep[wordIds[end]]) return;
      offsets.push(paths.length);
      paths.push(wordIds[start], wordIds[end], 2 * edges);
      for (let at = 0; at < 2 * edges; at++) paths.push(fieldIds[fields[at]]);
    });
    random.shuffle(offsets);
    // Keep the batch no larger than the vocabulary. Updates apply only after a batch, so a word that recurs often in
    // one would overshoot.
    const size = Math.min(BATCH_PATHS, this.vocabulary.words.length);
    for (let first = 0; first < offsets.length; first += size) {
      const count = Math.min(size, offsets.length - first);
      for (let path = 0; path < count; path++) this.#draw(path, paths, offsets[first + path], random);
      yield count;
    }
  }

  #draw(path: number, paths: readonly number[], offset: number, random: Random): void {
    const end = paths[offset + 1];
    const length = paths[offset + 2];
    const cut = random.int(length - 1);
    this.start[path] = paths[offset];
    this.length[path] = length;
    this.cut[path] = cut;
    const samples = this.settings.noise + 1;
    this.ends[path * samples] = end;
    for (let index = 1; index < samples; index++) this.ends[path * samples + index] = this.#wordNoise[end].draw(random);
    for (let index = 0, branch = path * this.branches; index < this.branches; index++, branch++) {
      for (let place = 0; place < length; place++) {
        const field = index === 0 || place <= cut ? paths[offset + 3 + place] : this.fieldNoise.draw(random);
        this.sequences[branch * SEQUENCE_LENGTH + place] = 2 * field + (place & 1);
      }
    }
  }
}
