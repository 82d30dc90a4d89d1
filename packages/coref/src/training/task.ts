/** Gradient descent on encoded pronouns. It knows no documents, so any thread can set it up from plain data. */
import { type Graph, type Parameters, Random, scramble, type Tensor, type TrainingTask } from "@espalier/tensor";
import type { Context } from "../context/passages.ts";
import type { Question } from "../ranker/encoder.ts";
import { scoreWithFit, type WeightName } from "../ranker/network.ts";
import type { Verdict } from "./supervision.ts";

const BATCH = 64;
const WEIGHT_DECAY = 0.7;
const NOUN_LOSS = 0.6;
/** The share of pronouns that train without their DCS scores, so that the ranker also works with no vectors. */
const WITHOUT_VECTORS = 0.2;
/** Each time that a pronoun is drawn, this share of the features is hidden from all its options. */
const FEATURE_DROPOUT = 0.15;

/** Ends a list of rows in `TrainingSet.rows`. */
export const END = -1;

export interface Example extends Pick<Question, "group"> {
  readonly fit: readonly number[];
  readonly context?: Context;
  /** Where its rows begin: the shared ones, then those of each option's phrase, then those of each pair. */
  readonly start: number;
  readonly weight: number;
  readonly verdicts: readonly Verdict[];
  /** The same for a choice among nouns alone. */
  readonly nounVerdicts: readonly Verdict[];
}

export interface TrainingSet {
  readonly examples: readonly Example[];
  /** One array for all examples, so that threads can share it. */
  readonly rows: Int32Array;
  /** For each row of weights, a number for the feature that it is a value of. */
  readonly featureOfRow: Int32Array;
  readonly epochs: number;
  readonly seed: number;
}

/** How one kind of ranker cuts an epoch into batches, and scores a batch. */
export interface Method {
  /** The first step's learning rate, which then falls to zero. */
  readonly rate: number;
  batches(examples: readonly Example[], random: Random): Example[][];
  score(g: Graph, p: Parameters<WeightName>, drawn: ReturnType<typeof draw>[]): Tensor;
}

const ON_FEATURES: Method = {
  rate: 0.003,
  batches(examples, random) {
    const order = random.shuffle([...examples]);
    return Array.from({ length: Math.ceil(order.length / BATCH) }, (_, at) =>
      order.slice(at * BATCH, (at + 1) * BATCH),
    );
  },
  score: scoreWithFit,
};

export function trainingTask(set: TrainingSet, method = ON_FEATURES): TrainingTask<WeightName> {
  const random = new Random(set.seed);
  const batches = Array.from({ length: set.epochs }, () => method.batches(set.examples, random)).flat();
  const steps = batches.length;
  return {
    steps,
    adam: (step) => ({ rate: method.rate * (1 - step / steps), weightDecay: WEIGHT_DECAY, clip: 5 }),
    loss(g, p, { index, share }) {
      const batch = share(batches[index]);
      if (batch.length === 0) return undefined;
      const drawn = batch.map((example) => draw(set, example, new Random(set.seed, index, example.start)));
      return lossOf(g, method.score(g, p, drawn), batch);
    },
  };
}

/** An example's question, with some of what it says left out. */
function draw({ rows, featureOfRow }: TrainingSet, { group, fit, context, start, verdicts }: Example, random: Random) {
  const salt = random.uint32();
  let at = start;
  const nextList = () => {
    const kept: number[] = [];
    for (let row = rows[at++]; row !== END; row = rows[at++]) {
      if (scramble(featureOfRow[row] + salt) >>> 8 >= FEATURE_DROPOUT * 2 ** 24) kept.push(row);
    }
    return kept;
  };
  return {
    group,
    context,
    shared: nextList(),
    phrases: verdicts.map(nextList),
    pairs: verdicts.map(nextList),
    fit: random.next() < WITHOUT_VECTORS ? fit.map(() => 0) : fit,
  };
}

/**
 * The negative log of the probability of all right options together. A second term asks the same of the nouns alone,
 * since the first is content with linking "he" to the previous "he".
 */
function lossOf(g: Graph, scores: Tensor, batch: readonly Example[]): Tensor {
  const term = (key: "verdicts" | "nounVerdicts", factor: number) => {
    const [known, right] = [0, 1].map(() => new Float32Array(scores.rows * scores.cols));
    batch.forEach((example, row) => {
      example[key].forEach((verdict, column) => {
        known[row * scores.cols + column] = Number(verdict !== undefined);
        right[row * scores.cols + column] = Number(verdict === true);
      });
    });
    const weights = batch.map((example) => (example[key].includes(true) ? (-factor * example.weight) / BATCH : 0));
    const mass = g.rowSums(g.mul(g.softmax(g.mask(scores, known)), g.constant(scores.rows, scores.cols, right)));
    return g.sum(g.mul(g.log(mass), g.constant(scores.rows, 1, weights)));
  };
  return g.add(term("verdicts", 1), term("nounVerdicts", NOUN_LOSS));
}
