import type { TrainingTask } from "@espalier/tensor";
import type { Schedule, Settings } from "../settings.ts";
import { replaceRows } from "./decoder.ts";
import { type LossOptions, lossOf, prototypesOf } from "./loss.ts";
import type { Trace } from "./trace.ts";
import type { ParserParameters } from "./weights.ts";

export interface Update {
  /** Indices of traces. */
  readonly batch: readonly number[];
  readonly rate: number;
  /** Makes the update an episode, in which some actions stand on their prototypes over these traces. */
  readonly support?: readonly number[];
}

/** Everything that one phase of learning will do, as plain data that each thread can copy. */
export interface Course extends LossOptions, Pick<Schedule, "dropout"> {
  readonly settings: Settings;
  readonly traces: readonly Trace[];
  readonly updates: readonly Update[];
}

const GRADIENT_CLIP = 5;
const PREDICATE_DROPOUT = 0.5;
const WARM_UP = 0.05;

export function taskOf(course: Course): TrainingTask {
  const { settings, traces, updates, dropout } = course;
  const tracesAt = (indices: readonly number[]) => indices.map((index) => traces[index]);
  return {
    steps: updates.length,
    adam: (step) => ({ rate: updates[step].rate, clip: GRADIENT_CLIP }),
    loss(g, p, step) {
      const { batch, support } = updates[step.index];
      const share = step.share(batch);
      if (share.length === 0) return undefined;
      const pass = { g, p: p as ParserParameters, settings, dropout };
      const dropped = support && prototypesOf(pass, tracesAt(support), () => step.random.next() < PREDICATE_DROPOUT);
      const actions = dropped ? replaceRows(g, p.actions, dropped.actions, dropped.vectors) : p.actions;
      return g.scale(lossOf(pass, tracesAt(share), actions, course), 1 / batch.length);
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
