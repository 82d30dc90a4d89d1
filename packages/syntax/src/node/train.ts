import { InputError, type Place } from "@espalier/io";
import { readBytes } from "@espalier/io/node";
import { type Progress, Random, type Weights, type WordVectors, zeros } from "@espalier/tensor";
import { readWordVectors, trainOnThreads } from "@espalier/tensor/node";
import type { Sentence, Word } from "@espalier/trees";
import { foldForm } from "../characters.ts";
import { decodeSyntaxModel, encodeSyntaxModel } from "../model.ts";
import { boundaryWeights } from "../network/boundary-network.ts";
import { TreeNetwork } from "../network/tree-network.ts";
import { Vocabulary } from "../network/vocabulary.ts";
import { examplesOf, labelsOf } from "../train/examples.ts";
import { type Lemmatised, trainLemmatiser } from "../train/lemmatiser.ts";
import { stepsOf, type TaskData } from "../train/tasks.ts";
import { trainTokeniser } from "../train/tokeniser.ts";
import { buildVocabulary } from "../train/vocabulary.ts";
import { packageFile } from "./load.ts";

export interface SyntaxTrainingOptions {
  /** The path of pretrained word vectors, as GloVe or word2vec text with the commonest words first. */
  readonly vectors?: string;
  /** The model keeps this many vectors from the start of the `vectors` file, plus those of the treebank's words. */
  readonly vectorCount?: number;
  /** More words for the lemmatiser to remember. They need no trees. */
  readonly lemmatised?: readonly Lemmatised[];
  /** Extra sentences for training the tokeniser and the sentence splitter. They need no tags or trees. */
  readonly segmented?: readonly Sentence[];
  /**
   * Extra training sentences, either synthetic or from another treebank. A few join every batch, so there can be any
   * number. A word's head is ignored if its DEPREL is `_`, and its tag is ignored if the main treebank lacks that tag.
   */
  readonly extras?: readonly Sentence[];
  /**
   * The path of a model to fine-tune. Its size, labels and vectors are kept; its tokeniser and lemmatiser are
   * retrained.
   */
  readonly from?: string;
  /** With `from`, keeps that model's network for tags and trees unchanged. */
  readonly keepTrees?: boolean;
  readonly epochs?: number;
  readonly layers?: number;
  /** The size of each LSTM's state, in each direction. */
  readonly width?: number;
  readonly seed?: number;
  readonly threads?: number;
  readonly onProgress?: (progress: Progress) => void;
}

/** The longest sentence allowed in training. A batch's memory grows with the square of its longest sentence. */
const MAX_TRAINING_WORDS = 2000;

/** Peak learning rates. Fine-tuning uses a lower one, since a trained network would otherwise forget too much. */
const RATES = { fresh: 0.005, trained: 0.0025 };

/** Limits on the network's size. A larger one's initial weights would fill memory before the back end refused them. */
const [MAX_LAYERS, MAX_WIDTH] = [8, 1024];

/** Trains a tokeniser, sentence splitter, lemmatiser, tagger and parser, and returns the bytes of the model file. */
export async function trainSyntax(
  treebank: readonly (Sentence & Place)[],
  options: SyntaxTrainingOptions = {},
): Promise<Uint8Array> {
  const { vectorCount = 60_000, epochs = 30, layers = 3, width = 80, seed = 1, threads = 1, onProgress } = options;
  if (layers > MAX_LAYERS || width > MAX_WIDTH) {
    const remedy = `Use at most ${MAX_LAYERS} layers, of a width of at most ${MAX_WIDTH}.`;
    throw new InputError("this network is too large.", { remedy });
  }
  const words = treebank.flatMap((sentence) => sentence.words);
  const { segmented = [], extras = [], lemmatised = [] } = options;
  const base = options.from === undefined ? undefined : decodeSyntaxModel(await readBytes(options.from), options.from);
  const network = base?.network ?? { layers, ...labelsOf(words) };
  if (words.every(({ deprel }) => deprel === "root")) {
    throw new InputError("there are no dependencies to learn from.", { remedy: "Give a treebank in CoNLL-U." });
  }
  const tooLong = treebank.find((sentence) => sentence.words.length > MAX_TRAINING_WORDS);
  if (tooLong) {
    const problem = `this sentence has ${tooLong.words.length} words, and training takes up to ${MAX_TRAINING_WORDS}.`;
    throw new InputError(problem, { file: tooLong.file, line: tooLong.line, remedy: "Split it, or leave it out." });
  }
  const pretrained = options.vectors ? await readVectors(options.vectors, vectorCount, words) : undefined;
  const own = buildVocabulary(words.concat(segmented.flatMap((sentence) => sentence.words)), pretrained);
  const features = [...new Set([...(base?.vocabulary.features ?? []), ...own.features])];
  const vocabulary = new Vocabulary({ ...(base?.vocabulary ?? own), features });

  const rate = base ? RATES.trained : RATES.fresh;
  const shared = { examples: examplesOf(treebank, network), vocabulary: vocabulary.data, network, epochs, rate, seed };
  const extraExamples = examplesOf(extras, network);
  const trees: TaskData = {
    ...shared,
    kind: "trees",
    extras: [extraExamples],
    ...(base && options.keepTrees && { epochs: 0 }),
  };
  const boundaries: TaskData = {
    ...shared,
    kind: "boundaries",
    extras: [extraExamples, examplesOf(segmented, network)],
  };
  const total = stepsOf(trees) + stepsOf(boundaries);
  let done = 0;
  const module = packageFile("@espalier/syntax/training-job");
  const fit = (start: Weights, data: TaskData) =>
    trainOnThreads(start, { module, data }, { threads, seed, onProgress: () => onProgress?.({ done: ++done, total }) });

  const grown = (weights: Weights) => {
    const embeddings = zeros(features.length, weights.embeddings.cols);
    embeddings.data.set(weights.embeddings.data);
    return { ...weights, embeddings };
  };
  const newTrees = () => new TreeNetwork(network, vocabulary).initialWeights(width, new Random(seed));

  return encodeSyntaxModel({
    tokeniser: trainTokeniser([...treebank, ...segmented], new Random(seed)),
    lemmatiser: trainLemmatiser(words, lemmatised),
    vocabulary: vocabulary.data,
    network,
    treeWeights: await fit(base ? grown(base.treeWeights) : newTrees(), trees),
    boundaryWeights: await fit(
      base ? grown(base.boundaryWeights) : boundaryWeights(vocabulary, new Random(seed)),
      boundaries,
    ),
  });
}

function readVectors(path: string, count: number, words: readonly Word[]): Promise<WordVectors> {
  const known = new Set(words.map(({ form }) => foldForm(form)));
  const commonest = new Set<string>();
  return readWordVectors(path, (word) => {
    if (commonest.size < count && word === foldForm(word)) commonest.add(word);
    return commonest.has(word) || known.has(word);
  });
}
