import type { TrainingTask } from "@espalier/tensor";
import type { Schedule, Settings } from "../settings.ts";
import { replaceRows } from "./decoder.ts";
import type { Encoding, Pass } from "./encoder.ts";
import { type LossOptions, lossOf, prototypesOf } from "./loss.ts";
import { PREDICATE_DROPOUT, type PrototypePlan, withDroppedPredicates } from "./predicate-dropout.ts";
import { linearScorer, prototypeScorer, type Scorer } from "./scores.ts";
import type { Trace } from "./trace.ts";
import type { ParserParameters } from "./weights.ts";

export interface Update {
  /** The indices of the traces in this update's batch. */
  readonly batch: readonly number[];
  readonly rate: number;
  /** A support set of traces. If given, a random share of actions are scored by their prototypes over these traces. */
  readonly support?: readonly number[];
  /** Whether this update uses predicate-dropout with the encoder's prototypes, which needs no support set. */
  readonly isEpisode?: boolean;
}

/** Everything that one phase of learning will do, as plain data that each thread can copy. */
export interface TrainingPlan extends LossOptions, Pick<Schedule, "dropout"> {
  readonly settings: Settings;
  readonly traces: readonly Trace[];
  readonly updates: readonly Update[];
  readonly prototypes?: PrototypePlan;
}

const GRADIENT_CLIP = 5;
const WARM_UP = 0.05;

export function taskOf(trainingPlan: TrainingPlan): TrainingTask {
  const { settings, traces, updates, dropout, prototypes } = trainingPlan;
  const tracesAt = (indices: readonly number[]) => indices.map((index) => traces[index]);
  return {
    steps: updates.length,
    adam: (step) => ({ rate: updates[step].rate, clip: GRADIENT_CLIP }),
    loss(g, p, step) {
      const { batch, support, isEpisode } = updates[step.index];
      const share = step.share(batch);
      if (share.length === 0) return undefined;
      const pass = { g, p: p as ParserParameters, settings, dropout };
      const meanLoss = (own: Pass, scorerOf: (encoding: Encoding) => Scorer) =>
        g.scale(lossOf(own, tracesAt(share), scorerOf, trainingPlan), 1 / batch.length);
      if (prototypes && isEpisode) {
        const episode = withDroppedPredicates(pass, prototypes, step.random);
        return meanLoss(episode.pass, episode.scorerOf);
      }
      if (prototypes) return meanLoss(pass, (encoding) => prototypeScorer(pass, encoding, prototypes));
      const dropped = support && prototypesOf(pass, tracesAt(support), () => step.random.next() < PREDICATE_DROPOUT);
      const actions = dropped ? replaceRows(g, p.actions, dropped.actions, dropped.vectors) : p.actions;
      return meanLoss(pass, () => linearScorer(pass, actions));
    },
  };
}

/** The learning rate of each ordinary batch. */
export function ratesOf(schedule: Schedule, batchesPerEpoch: number): number[] {
  const wanted = Math.ceil(schedule.epochs * batchesPerEpoch);
  const count = Math.min(Math.max(wanted, schedule.minUpdates), schedule.maxUpdates);
  return Array.from({ length: count }, (_, update) => {
    const decays = Math.max(0, Math.floor(update / batchesPerEpoch) - schedule.decayAfter);
    const annealing = schedule.anneal ? Math.min((update + 1) / (WARM_UP * count), 1 - update / count) : 1;
    return schedule.rate * schedule.decay ** decays * annealing;
  });
}
