/** The training tasks (batches, losses and schedules) of the tree network and the sentence boundary network. */
import { type AdamSettings, Random, type TrainingTask } from "@espalier/tensor";
import { boundaryScores } from "../network/boundary-network.ts";
import { TreeNetwork, type TreeNetworkData } from "../network/tree-network.ts";
import { Vocabulary, type VocabularyData, type WordInput } from "../network/vocabulary.ts";
import { type Example, varied } from "./examples.ts";
import { type Passage, passageFrom } from "./passages.ts";

export interface TaskData {
  readonly kind: "trees" | "boundaries";
  readonly examples: readonly Example[];
  /** Further sets of examples. Each set supplies the same number of examples to a batch, however large the set is. */
  readonly extras: readonly (readonly Example[])[];
  readonly vocabulary: VocabularyData;
  readonly network: TreeNetworkData;
  readonly epochs: number;
  /** The highest learning rate. */
  readonly rate: number;
  readonly seed: number;
}

const BATCH_SENTENCES = 32;
/** The number of extra examples in a batch, as a share of the number of main examples. */
const EXTRA_SHARE = 0.5;
const WARM_UP_SHARE = 0.02;
const SMOOTHING = 0.03;

/**
 * How often training hides a word's pretrained vector, to imitate unseen words. `WORD_DROPOUT` does the same for its
 * learned embedding, which is always hidden when the vector is.
 */
const VECTOR_DROPOUT = 0.04;
const WORD_DROPOUT = 0.2;

const BATCH_PASSAGES = 16;
/** The limit on training steps for the boundary network, which is small and learns no more after this many. */
const MOST_BOUNDARY_STEPS = 5000;

export function trainingTask(data: TaskData): TrainingTask {
  return data.kind === "trees" ? treeTask(data) : boundaryTask(data);
}

export function stepsOf({ kind, examples, epochs }: TaskData): number {
  const steps = epochs * Math.ceil(examples.length / BATCH_SENTENCES);
  return kind === "trees" ? steps : Math.min(steps, MOST_BOUNDARY_STEPS);
}

const extraCount = ({ extras }: TaskData, batchSize: number) => Math.ceil((EXTRA_SHARE * batchSize) / extras.length);

function treeTask(data: TaskData): TrainingTask {
  const vocabulary = new Vocabulary(data.vocabulary);
  const network = new TreeNetwork(data.network, vocabulary);
  const nextBatch = batches(data.examples, BATCH_SENTENCES, data.seed);
  const nextExtras = data.extras.map((examples) => batches(examples, extraCount(data, BATCH_SENTENCES), data.seed));
  return {
    ...schedule(data),
    loss(g, p, { random, share }) {
      const drawn = [nextBatch, ...nextExtras].flatMap((next) => next()).map((example) => varied(example, random));
      const batch = share(
        drawn.map((example) => ({ ...example, inputs: noisyInputs(vocabulary, example.forms, random) })),
      );
      if (batch.length === 0) return undefined;
      const lengths = batch.map(({ forms }) => forms.length);
      const heads = batch.map((example) => example.heads.map((head) => Math.max(head, 0)));
      const headColumns = batch.flatMap(({ heads }) =>
        heads.map((head, at) => (head === 0 ? at : Math.max(head - 1, -1))),
      );
      const tags = batch.flatMap((example) => example.tags);
      const relations = batch.flatMap((example) => example.relations);

      const states = network.encode(g, p, { inputs: batch.flatMap(({ inputs }) => inputs), lengths });
      const options = { smoothing: SMOOTHING };
      const losses = [
        g.crossEntropy(network.tagScores(g, p, states), tags, options),
        g.crossEntropy(network.headScores(g, p, states, lengths), headColumns),
        g.crossEntropy(network.relationScores(g, p, states, heads), relations, options),
      ];
      return g.scale(g.sum(g.concat(losses)), 1 / BATCH_SENTENCES);
    },
  };
}

function boundaryTask(data: TaskData): TrainingTask {
  const vocabulary = new Vocabulary(data.vocabulary);
  const passagesOf = (examples: readonly Example[], count: number) => {
    const nextStarts = batches([...examples.keys()], count, data.seed);
    return (random: Random) => nextStarts().map((start) => passageFrom(examples, start, random));
  };
  const sources = [
    passagesOf(data.examples, BATCH_PASSAGES),
    ...data.extras.map((examples) => passagesOf(examples, extraCount(data, BATCH_PASSAGES))),
  ];

  return {
    ...schedule(data),
    loss(g, p, { random, share }) {
      const drawn = sources.flatMap((next) => next(random));
      const formsOf = ({ words }: Passage) => words.map(({ form }) => form);
      const passages = share(
        drawn.map((passage) => ({ ...passage, inputs: noisyInputs(vocabulary, formsOf(passage), random) })),
      );
      if (passages.length === 0) return undefined;
      const lengths = passages.map(({ inputs }) => inputs.length);
      const batch = { inputs: passages.flatMap(({ inputs }) => inputs), lengths };
      const spaceAfter = passages.flatMap(({ words }) => words.map((word) => word.spaceAfter));
      // The target is 0 for a boundary, 1 (the dummy column) for none, and -1 (ignored) at the end of a passage.
      const targets = passages.flatMap(({ words }) =>
        words.map(({ ends }, at) => (at === words.length - 1 ? -1 : ends ? 0 : 1)),
      );
      const scores = boundaryScores(g, p, vocabulary, batch, {
        spaceAfter,
        cues: passages.flatMap(({ cues }) => cues),
      });
      return g.scale(g.crossEntropy(scores, targets, { dummies: 1 }), 1 / BATCH_PASSAGES);
    },
  };
}

/** The step count and Adam settings. The learning rate warms up briefly, then falls linearly to 0. */
function schedule(data: TaskData): Pick<TrainingTask, "steps" | "adam"> {
  const steps = stepsOf(data);
  const adam = (step: number): AdamSettings => {
    const rate = data.rate * Math.min((step + 1) / (WARM_UP_SHARE * steps), 1 - step / steps);
    return { rate, beta2: 0.98, epsilon: 1e-6, clip: 20, weightDecay: 0.03 };
  };
  return { steps, adam };
}

/** Makes a function that returns the next batch of items. The items are reshuffled whenever they run out. */
function batches<Item>(items: readonly Item[], size: number, seed: number): () => Item[] {
  const random = new Random(seed);
  let left: Item[] = [];
  return () => {
    if (left.length === 0) left = random.shuffle([...items]);
    return left.splice(-size);
  };
}

function noisyInputs(vocabulary: Vocabulary, forms: readonly string[], random: Random): WordInput[] {
  return forms.map((form) => {
    const input = vocabulary.inputOf(form);
    const draw = random.next();
    if (draw >= WORD_DROPOUT) return input;
    return { vector: draw < VECTOR_DROPOUT ? -1 : input.vector, word: -1, spelling: input.spelling };
  });
}
