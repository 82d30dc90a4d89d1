import { Random } from "@espalier/tensor";
import { Heap } from "@espalier/tensor/kernels";
import { Learner } from "../training/learner.ts";
import type { Layout } from "../training/parameters.ts";
import type { TrainingSettings } from "../training/settings.ts";
import type { Shard } from "../training/shard.ts";
import type { CorpusVocabulary } from "../training/vocabulary.ts";

export interface LearnerSetup {
  readonly memory: WebAssembly.Memory;
  readonly layout: Layout;
  readonly vocabulary: CorpusVocabulary;
  readonly settings: TrainingSettings;
}

export interface ShardTask {
  readonly shard: Shard;
  readonly share: number;
  /** The task's index in the whole training run. It seeds the task, so a resumed run draws the same paths. */
  readonly number: number;
}

/** Sets up a worker thread. The function returned trains on one task, and returns the number of paths that it used. */
export default function startLearner({ memory, layout, vocabulary, settings }: LearnerSetup) {
  const learner = new Learner(new Heap({ memory }), layout, vocabulary, settings);
  return ({ shard, share, number }: ShardTask) => learner.learn(shard, share, new Random(settings.seed, 1, number));
}
