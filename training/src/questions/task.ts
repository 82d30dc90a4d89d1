// Each training thread loads this module.
import { architectureOf, type Shape } from "@espalier/protoparser/pretrained";
import { Random, type TrainingTask } from "@espalier/tensor";
import { sketchLoss, type Traced } from "./network.ts";
import { readPrepared } from "./prepare.ts";
import { varied } from "./variations.ts";

export interface Pretraining {
  readonly files: readonly string[];
  readonly shape: Shape;
  readonly features: readonly string[];
  /** Over each cycle of this many steps, the learning rate falls to 0. */
  readonly steps: number;
  readonly cycles: number;
  /** The step to go on from. */
  readonly start: number;
  readonly rate: number;
  readonly dropout: number;
  readonly predicateDropout: boolean;
  /** Each corpus's share of the examples that are drawn. */
  readonly shares: Readonly<Record<string, number>>;
}

const BATCH = 32;
const WARM_UP_STEPS = 150;

export default function taskOf({
  files,
  steps,
  cycles,
  start,
  rate,
  dropout,
  predicateDropout,
  shares,
  ...model
}: Pretraining): TrainingTask {
  const sets = files.map(readPrepared);
  const architecture = { ...architectureOf(model), dropout };
  const isCommon = (word: string) => architecture.features.has(`word ${word}`);
  // Shares are whole numbers, so a corpus can stand in the list that many times.
  const corpora = Object.entries(shares).flatMap(([corpus, share]) => {
    const places = sets.flatMap((set) => (set.corpus === corpus ? set.examples.map((_, at) => ({ set, at })) : []));
    return Array.from({ length: places.length > 0 ? share : 0 }, () => places);
  });

  const draw = (random: Random): Traced => {
    const places = random.pick(corpora);
    const { set, at } = random.pick(places);
    return varied(set, at, { random, isCommon, predicateDropout }) ?? draw(random);
  };
  return {
    steps: cycles * steps - start,
    adam: (step) => ({
      rate:
        rate *
        Math.min((Math.min(step, (start + step) % steps) + 1) / WARM_UP_STEPS, 1 - ((start + step) % steps) / steps),
      clip: 5,
      beta2: 0.98,
      weightDecay: 0.02,
    }),
    loss(g, p, step) {
      const batch = step
        .share([...new Array(BATCH).keys()])
        .map((place) => draw(new Random(start + step.index, place)));
      return g.scale(sketchLoss(g, p, architecture, batch), 1 / BATCH);
    },
  };
}
