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

export interface Lesson {
  readonly shard: Shard;
  readonly share: number;
  /** Numbers the lessons of a whole training, and so seeds each one alike after a resumption. */
  readonly number: number;
}

/** Makes a thread's learner. Each lesson gives the number of paths that it trained on. */
export default function startLearner({ memory, layout, vocabulary, settings }: LearnerSetup) {
  const learner = new Learner(new Heap({ memory }), layout, vocabulary, settings);
  return ({ shard, share, number }: Lesson) => learner.learn(shard, share, new Random(settings.seed, 1, number));
}
