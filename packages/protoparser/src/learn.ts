// One round of learning. Both `train` and `teach` call this.

import { InputError } from "@espalier/io";
import { type Entity, type Notation, predicatesOf, standardiseVariables } from "@espalier/lf";
import {
  type Backend,
  type Progress,
  Random,
  rowOf,
  simd,
  type TrainOptions,
  train,
  type Weights,
} from "@espalier/tensor";
import { Judge } from "./confidence/index.ts";
import { checkExample, type LessonExample, overruled, storedExample } from "./examples.ts";
import { nameWordsOf } from "./lexicon/spelling.ts";
import { type Model, systemOf } from "./model.ts";
import { Names } from "./names/index.ts";
import { prototypesOf } from "./network/loss.ts";
import { type TrainingPlan, taskOf } from "./network/training-plan.ts";
import { vocabulariesData, vocabulariesFrom } from "./network/vocabulary.ts";
import { decoderWeights, frameIn, initialWeights, type ParserWeights, prototypeWeights } from "./network/weights.ts";
import type { Settings } from "./settings.ts";
import type { Pair } from "./system.ts";
import type { ContextVectors } from "./vectors/context-vectors.ts";

export interface WordVectors {
  readonly dimension: number;
  readonly vectors: ReadonlyMap<string, Float32Array>;
}

/** Runs the updates of a training plan. `onThreads`, in the Node entry point, gives one that uses several cores. */
export type Optimiser = (weights: Weights, trainingPlan: TrainingPlan, options: TrainOptions) => Promise<Weights>;

export interface LearningOptions {
  /** Start values for the embeddings of new words. */
  readonly vectors?: WordVectors;
  readonly backend?: Backend;
  readonly optimiser?: Optimiser;
  readonly seed?: number;
  readonly onProgress?: (progress: Progress) => void;
  readonly onWarning?: (message: string) => void;
}

export interface TrainingInput {
  readonly settings: Settings;
  readonly notation: Notation;
  /** All the examples so far, with the newest lesson last. */
  readonly examples: readonly LessonExample[];
  readonly entities: readonly Entity[];
  readonly earlier?: Model;
  /** With an encoder, the vectors of the earlier examples. */
  readonly context?: ContextVectors;
}

/** A trained model, with the objects that training built and that the new parser can reuse. */
export interface Learned {
  readonly model: Model;
  readonly context?: ContextVectors;
  readonly names?: Names;
}

const onThisThread: Optimiser = (weights, trainingPlan, options) => train(weights, taskOf(trainingPlan), options);

export async function learn(input: TrainingInput, options: LearningOptions): Promise<Learned> {
  const { settings, notation, earlier } = input;
  const { seed = 1, backend = simd, optimiser = onThisThread, vectors, onProgress } = options;
  const { examples, names, pairs: plainPairs } = read(input, options);
  const { context, pairs } = encoded(plainPairs, input);
  const number = pairs[pairs.length - 1].lesson;
  const schedule = earlier ? settings.teaching : settings.training;
  const random = new Random(seed, number);
  const system = systemOf(settings);
  const vocabularies = vocabulariesFrom(earlier?.vocabularies);
  const language = {
    settings,
    notation,
    names,
    vocabularies,
    vectors: context,
    frame: earlier && frameIn(earlier.weights),
  };
  const { knowledge, ...plan } = system.plan(language, { pairs, number, schedule, random }, earlier?.knowledge);
  const trainingPlan: TrainingPlan = {
    ...plan,
    settings,
    dropout: schedule.dropout,
    labelSmoothing: schedule.labelSmoothing,
    regularisation: schedule.regularisation,
    reservedActions: earlier ? 0 : settings.reservedActions,
  };

  const fixed = plan.prototypes ? { ...prototypeWeights(plan.prototypes.tables), ...plan.prototypes.frame } : {};
  const weights = {
    ...initialWeights(settings, vocabularies, context?.encoder.width ?? 0, random, earlier?.weights),
    ...fixed,
  };
  if (vectors) {
    checkWidth(vectors, settings);
    for (const word of pairs.flatMap(({ words }) => words)) {
      const [entry, vector] = [system.entryOf(word), vectors.vectors.get(word.text.toLowerCase())];
      const row = vocabularies.words.find(entry) as number;
      if (vector && !entry.startsWith("<") && row >= (earlier?.weights.words.rows ?? 0))
        rowOf(weights.words, row).set(vector);
    }
  }
  if (earlier && settings.prototypes && settings.transitions === "bottom-up")
    startFromPrototypes(weights, earlier.weights.actions.rows, trainingPlan, backend);
  const frozen = [...Object.keys(fixed), ...(earlier && settings.frozenDecoder ? decoderWeights(weights) : [])];
  const trained = await optimiser(weights, trainingPlan, { backend, seed, frozen, onProgress });

  const model = {
    settings,
    notation: notation.spec,
    examples: examples.map((example) => storedExample(example, notation)),
    names: names.toJSON(),
    evidence: Judge.learn(pairs, notation, context !== undefined),
    vectors: context?.stored,
    vocabularies: vocabulariesData(vocabularies),
    knowledge,
    weights: trained as ParserWeights,
  };
  return { model, context };
}

/** Adds the encoder's vectors to the examples' words. Predicate names are encoded too, for their prototypes. */
function encoded(pairs: readonly Pair[], { context: earlier, notation }: TrainingInput) {
  if (!earlier) return { pairs };
  const labels = new Set(pairs.flatMap(({ term }) => predicatesOf(term)));
  const names = [...labels].map((label) => nameWordsOf(label, { notation }));
  const context = earlier.holding([...pairs.map(({ words }) => words), ...names]);
  return { context, pairs: pairs.map((pair) => ({ ...pair, words: context.read(pair.words) })) };
}

function read(
  input: TrainingInput,
  { onWarning }: LearningOptions,
): { examples: readonly LessonExample[]; names: Names; pairs: Pair[] } {
  const { examples, notation, entities, earlier } = input;
  const names = Names.learn(examples, notation, entities, earlier?.names);
  const forms = standardiseVariables(
    examples.map(({ form }) => form),
    notation,
  );
  const pairs = examples.map((example, index) => {
    const pair = { words: names.read(example.utterance), term: notation.analyse(forms[index]), lesson: example.lesson };
    checkExample(example, pair, input.context?.encoder);
    return pair;
  });
  const losers = earlier ? overruled(examples, pairs, notation, onWarning) : new Set();
  if (losers.size === 0) return { examples, names, pairs };
  // Start again without the overruled examples, so that no names are learned from them.
  return read({ ...input, examples: examples.filter((_, index) => !losers.has(index)) }, {});
}

function checkWidth({ dimension }: WordVectors, { wordWidth }: Settings): void {
  if (dimension === wordWidth) return;
  throw new InputError(`these word vectors are ${dimension} wide, and the parser's are ${wordWidth}.`, {
    remedy: "Give the vectors that it was trained with, or none.",
  });
}

/** Initialises the weights of each new action, from row `known` on, to its prototype over the plan's examples. */
function startFromPrototypes(
  weights: ParserWeights,
  known: number,
  trainingPlan: TrainingPlan,
  backend: Backend,
): void {
  const { settings, traces } = trainingPlan;
  backend.load(weights).infer((g, p) => {
    const found = prototypesOf({ g, p, settings, dropout: 0 }, traces, (action) => action >= known);
    if (!found) return;
    const vectors = g.read(found.vectors);
    for (const [row, action] of found.actions.entries()) rowOf(weights.actions, action).set(rowOf(vectors, row));
  });
}
