export interface TrainingSettings {
  readonly dimension: number;
  readonly epochs: number;
  /** The number of noise (negative) samples for each path. */
  readonly noise: number;
  /**
   * If true, a noise sample replaces the fields after a random point in the path, and ends in any word. If false, it
   * replaces only the end word, with one of the same class.
   */
  readonly redrawFields: boolean;
  /** Multiplies the weight of a path within a sentence, for each edge after its first. */
  readonly persistence: number;
  /** The subsampling threshold, as in word2vec: a word that starts more than this share of all paths loses some. */
  readonly commonShare: number;
  /** The expected length of a randomly initialised word vector. */
  readonly startLength: number;
  /**
   * A word that starts fewer paths an epoch is treated as unknown. One occurrence of a word starts about five paths.
   * `minFieldCount` is the same limit for fields.
   */
  readonly minWordCount: number;
  readonly minFieldCount: number;
  /** Whether to learn field matrices. If false, each is the identity, so the model cannot tell roles apart. */
  readonly matrices: boolean;
  readonly vectorRate: number;
  readonly vectorDecay: number;
  readonly matrixRate: number;
  readonly matrixDecay: number;
  /** The weight of the regulariser that pushes N towards the inverse of M (γ). */
  readonly inverseWeight: number;
  /** The weight of the regulariser that pushes M and N towards being orthogonal (κ). */
  readonly orthogonalWeight: number;
  readonly seed: number;
}

/** The settings of the original paper, by Tian, Okazaki and Inui (ACL 2016). */
export const PAPER_SETTINGS: TrainingSettings = {
  dimension: 200,
  epochs: 6,
  noise: 4,
  redrawFields: true,
  persistence: 1,
  commonShare: 1,
  startLength: 1,
  minWordCount: 20,
  minFieldCount: 1000,
  matrices: true,
  vectorRate: 0.1,
  vectorDecay: 1e-4,
  matrixRate: 5e-4,
  matrixDecay: 1e-5,
  inverseWeight: 1e-3,
  orthogonalWeight: 1e-4,
  seed: 1,
};

/**
 * Settings for corpora of millions of words, where they learn more than `PAPER_SETTINGS` in a tenth of the time. The
 * paper's suit billions: most of its noise samples can be rejected by their fields or word class alone, and so teach
 * little about words.
 */
export const DEFAULT_SETTINGS: TrainingSettings = {
  ...PAPER_SETTINGS,
  dimension: 64,
  epochs: 3,
  redrawFields: false,
  persistence: 0.5,
  commonShare: 1e-3,
  startLength: 0.2,
  matrixRate: 2e-3,
};
