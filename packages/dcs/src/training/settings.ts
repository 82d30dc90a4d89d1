export interface TrainingSettings {
  readonly dimension: number;
  readonly epochs: number;
  /** Noise samples for each path. */
  readonly noise: number;
  /** Whether noise redraws the fields after a cut and any end word, or only the end word, within its class. */
  readonly redrawFields: boolean;
  /** Multiplies the weight of a path within a sentence, for each edge after its first. */
  readonly persistence: number;
  /** Paths are thinned out at a word that starts more than this share of them, as in word2vec. */
  readonly commonShare: number;
  /** The expected length of a random start vector. */
  readonly startLength: number;
  /** Words and fields with fewer paths an epoch become unknown. One occurrence of a word starts about five paths. */
  readonly minWordCount: number;
  readonly minFieldCount: number;
  /** Without matrices, every field is the identity, and roles are lost. */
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

/** The objective, rates and weights of Tian, Okazaki and Inui. */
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
 * Most of the paper's noise samples are easy to reject by their fields or word class alone, and so teach little about
 * words. That suits billions of words; on millions, these settings learn more in a tenth of the time.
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
