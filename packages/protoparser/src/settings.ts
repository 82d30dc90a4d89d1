import { InputError } from "@espalier/io";

/** How one phase of learning runs: `train`, or `teach`. */
export interface Schedule {
  /** The number of passes over the examples, subject to `minUpdates` and `maxUpdates`. */
  readonly epochs: number;
  readonly minUpdates: number;
  readonly maxUpdates: number;
  readonly batch: number;
  readonly rate: number;
  /** After `decayAfter` epochs, each further epoch multiplies the rate by `decay`. */
  readonly decay: number;
  readonly decayAfter: number;
  /** Whether the rate warms up, and then falls evenly to zero. */
  readonly anneal: boolean;
  readonly dropout: number;
  readonly labelSmoothing: number;
  /** The weight of attention regularisation. Bottom-up only. */
  readonly regularisation: number;
  /** The share of examples that are made by recombining the given ones. Top-down only. */
  readonly synthesis: number;
}

export interface Settings {
  /** The transition system. `bottom-up` is the paper's GEN/REDUCE; `top-down` expands rules and copies names. */
  readonly transitions: "bottom-up" | "top-down";
  /** The width of a word's embedding. If word vectors are given, it is their width. */
  readonly wordWidth: number;
  /** The width of the utterance's LSTM, in each direction. */
  readonly encoderWidth: number;
  readonly decoderWidth: number;
  readonly nodeWidth: number;
  /** The standard deviation of the embeddings' random initial values. */
  readonly embeddingDeviation: number;
  /** The weight of the loss that draws attention to the words behind an action. */
  readonly supervisedAttention: number;
  /** How many dummy actions the softmax has, to leave room for actions taught later: the paper's smoothing constant. */
  readonly reservedActions: number;

  /** Whether a new action starts from its prototype. The top-down system needs an encoder for this. */
  readonly prototypes: boolean;
  /** Whether training uses predicate-dropout. The top-down system needs `prototypes` for this. */
  readonly episodes: boolean;

  // Bottom-up only.
  readonly idiomThreshold: number;
  /** True keeps a node's leaf children inside its action. False gives each leaf a GEN of its own. */
  readonly inlineAtoms: boolean;
  readonly ordinaryBatches: boolean;
  /** Whether teaching freezes the stack LSTM's weights, to preserve the structures that it has learned. */
  readonly frozenDecoder: boolean;
  /** Whether attention regularisation uses the co-occurrence of words and actions. `stringSimilarity` adds spelling. */
  readonly cooccurrence: boolean;
  readonly stringSimilarity: boolean;

  // Top-down only.
  /** The width that the encoder's vectors are projected to. 0 means that there is no encoder. */
  readonly projectionWidth: number;
  /** Whether a word's embedding includes those of its prefixes and suffix. */
  readonly wordParts: boolean;
  readonly wordDropout: number;
  /** The share of training examples read without the encoder's vectors. Bare intents and TOP forms are exempt. */
  readonly vectorDropout: number;
  /** Whether teaching makes examples by putting a new predicate in the place of known ones that resemble it. */
  readonly siblings: boolean;
  /** Whether induced argument types filter what is synthesised, and what is decoded. */
  readonly types: boolean;
  /** Whether conjuncts are put in the learned order after decoding. */
  readonly conjunctOrder: boolean;
  readonly beam: number;
  /** The weight of coverage (how well a form and the words account for each other) in ranking candidate forms. */
  readonly coverage: number;
  /** The weight of support (how closely the utterance matches a form's examples) in ranking. It needs an encoder. */
  readonly support: number;

  readonly training: Schedule;
  readonly teaching: Schedule;
}

export type SettingsOverrides = Partial<Omit<Settings, "training" | "teaching">> & {
  readonly training?: Partial<Schedule>;
  readonly teaching?: Partial<Schedule>;
};

const PAPER_TRAINING: Schedule = {
  epochs: 100,
  minUpdates: 0,
  maxUpdates: 1_000_000,
  batch: 64,
  rate: 0.0025,
  decay: 0.985,
  decayAfter: 20,
  anneal: false,
  dropout: 0.5,
  labelSmoothing: 0.1,
  regularisation: 1,
  synthesis: 0,
};

const PAPER: Settings = {
  transitions: "bottom-up",
  wordWidth: 200,
  encoderWidth: 256,
  decoderWidth: 256,
  nodeWidth: 128,
  embeddingDeviation: 0.07,
  supervisedAttention: 1,
  reservedActions: 6,
  idiomThreshold: 0,
  inlineAtoms: true,
  ordinaryBatches: true,
  episodes: true,
  prototypes: true,
  frozenDecoder: false,
  cooccurrence: true,
  stringSimilarity: true,
  projectionWidth: 0,
  wordParts: false,
  wordDropout: 0,
  vectorDropout: 0,
  siblings: false,
  types: false,
  conjunctOrder: false,
  beam: 1,
  coverage: 0,
  support: 0,
  training: PAPER_TRAINING,
  teaching: {
    ...PAPER_TRAINING,
    epochs: 20,
    batch: 2,
    rate: 0.001,
    dropout: 0.6,
    labelSmoothing: 0.2,
    regularisation: 0.1,
  },
};

const DEFAULT_TRAINING: Schedule = {
  epochs: 30,
  minUpdates: 1200,
  maxUpdates: 5000,
  batch: 16,
  rate: 0.006,
  decay: 1,
  decayAfter: 0,
  anneal: true,
  dropout: 0.25,
  labelSmoothing: 0.02,
  regularisation: 0,
  synthesis: 0.3,
};

/** The default recipe where there is no encoder. */
export const WITHOUT_ENCODER: Settings = {
  ...PAPER,
  transitions: "top-down",
  wordWidth: 48,
  encoderWidth: 64,
  decoderWidth: 96,
  nodeWidth: 48,
  embeddingDeviation: 0.25,
  supervisedAttention: 0.3,
  reservedActions: 0,
  episodes: false,
  prototypes: false,
  wordParts: true,
  wordDropout: 0.08,
  siblings: true,
  types: true,
  conjunctOrder: true,
  beam: 5,
  coverage: 0.5,
  training: DEFAULT_TRAINING,
  teaching: { ...DEFAULT_TRAINING, epochs: 120, minUpdates: 200, maxUpdates: 1000, rate: 0.006, synthesis: 0.55 },
};

const DEFAULT: Settings = {
  ...WITHOUT_ENCODER,
  projectionWidth: 64,
  prototypes: true,
  episodes: true,
  wordParts: false,
  wordDropout: 0.3,
  vectorDropout: 0.4,
  support: 1,
  training: { ...DEFAULT_TRAINING, epochs: 45, maxUpdates: 8000, dropout: 0.3 },
};

export const RECIPES = { default: DEFAULT, paper: PAPER } as const;
export type Recipe = keyof typeof RECIPES;

export function withOverrides(settings: Settings, overrides: SettingsOverrides = {}): Settings {
  return {
    ...settings,
    ...overrides,
    training: { ...settings.training, ...overrides.training },
    teaching: { ...settings.teaching, ...overrides.teaching },
  };
}

/** The settings that determine the network's structure, and so cannot change after training. */
const FIXED = [
  "transitions",
  "wordWidth",
  "projectionWidth",
  "encoderWidth",
  "decoderWidth",
  "nodeWidth",
  "idiomThreshold",
  "inlineAtoms",
  "wordParts",
] as const;

export function withTeachingOverrides(settings: Settings, overrides: SettingsOverrides = {}): Settings {
  // In the top-down system prototypes are part of the network, so that setting is fixed too.
  const fixed = [...FIXED, ...(settings.transitions === "top-down" ? ["prototypes" as const] : [])];
  const changed = fixed.find((name) => name in overrides && overrides[name] !== settings[name]);
  if (!changed) return withOverrides(settings, overrides);
  throw new InputError(`"${changed}" cannot change after training.`, { remedy: "Leave it out, or train again." });
}
