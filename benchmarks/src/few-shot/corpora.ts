// What the paper, and this benchmark, set for each data set.
import type { SettingsOverrides } from "@espalier/protoparser";

export const CORPORA = ["jobs", "geo", "atis"] as const;
export type Corpus = (typeof CORPORA)[number];

/** Exact match with one and with two examples, from Li, Qu, Huang and Haffari (2021). */
export const PUBLISHED: Record<Corpus, readonly number[]> = {
  jobs: [27.09, 32.5],
  geo: [27.49, 48.45],
  atis: [19.27, 22.48],
};

/** The predicates that our own splits hold out of the train set. The paper's splits hold out others. */
export const HELD_OUT: Record<Corpus, readonly string[]> = {
  jobs: ["company", "des_deg", "platform"],
  geo: ["len:i", "capital:c", "next_to:t", "major:t"],
  atis: ["stop", "round_trip", "day_arrival", "capacity", "airline:e"],
};

const PRETRAINING: Record<Corpus, SettingsOverrides> = {
  jobs: { reservedActions: 3, training: { regularisation: 0.01 } },
  geo: {},
  // The authors' 80 epochs, shortened so that the rate falls as far.
  atis: { training: { epochs: 8, decayAfter: 2, decay: 0.85 } },
};

/** A batch that holds any one-shot lesson. */
const WHOLE = 8;
const JOBS_TEACHING = { decay: 1, regularisation: 0.001 };
const ATIS_TEACHING = { rate: 0.0005, decay: 1, dropout: 0.55, labelSmoothing: 0.15, regularisation: 1 };

/** For one shot and for two. */
const TEACHING: Record<Corpus, readonly SettingsOverrides[]> = {
  jobs: [
    { frozenDecoder: true, teaching: { ...JOBS_TEACHING, epochs: 60 } },
    { frozenDecoder: true, teaching: { ...JOBS_TEACHING, epochs: 30 } },
  ],
  geo: [{ teaching: { epochs: 60, batch: WHOLE } }, { teaching: { epochs: 80, rate: 0.0005, decayAfter: 60 } }],
  atis: [
    { frozenDecoder: true, teaching: { ...ATIS_TEACHING, epochs: 60, batch: WHOLE } },
    { teaching: { epochs: 30, regularisation: 1 } },
  ],
};

/** Changes to the paper recipe: those of the authors' released scripts, tuned further on split 5. */
export function paperSettings(corpus: Corpus, shots: number): SettingsOverrides {
  return { ...PRETRAINING[corpus], ...TEACHING[corpus][shots - 1] };
}

/** What each ablation switches off. The first six are the paper's; the others are parts of the default recipe. */
export const ABLATIONS: Record<string, SettingsOverrides> = {
  sup: { ordinaryBatches: false },
  proto: { prototypes: false },
  reg: { training: { regularisation: 0 }, teaching: { regularisation: 0 } },
  strsim: { stringSimilarity: false },
  cond: { cooccurrence: false },
  smooth: { reservedActions: 0 },
  episodes: { episodes: false },
  support: { support: 0 },
  synthesis: { teaching: { synthesis: 0 } },
  siblings: { siblings: false },
  types: { types: false },
  coverage: { coverage: 0 },
  order: { conjunctOrder: false },
  beam: { beam: 1 },
  recombination: { training: { synthesis: 0 } },
  "supervised-attention": { supervisedAttention: 0 },
};

export function merged(...changes: readonly SettingsOverrides[]): SettingsOverrides {
  const schedule = (phase: "training" | "teaching") => Object.assign({}, ...changes.map((change) => change[phase]));
  return Object.assign({}, ...changes, { training: schedule("training"), teaching: schedule("teaching") });
}
