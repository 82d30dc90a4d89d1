import { createRequire } from "node:module";
import { InputError } from "@espalier/io";
import { type Progress, Random } from "@espalier/tensor";
import { Heap } from "@espalier/tensor/kernels";
import { readWordVectors, WorkerPool } from "@espalier/tensor/node";
import type { Document } from "@espalier/trees";
import { allocateParameters, finishedVectors, initialise, usesAt } from "../training/parameters.ts";
import { DEFAULT_SETTINGS, PAPER_SETTINGS, type TrainingSettings } from "../training/settings.ts";
import { type Shard, ShardEncoder } from "../training/shard.ts";
import { type CorpusVocabulary, PathCounts } from "../training/vocabulary.ts";
import type { DcsVectors, Vocabulary } from "../vectors.ts";
import { spellingOf } from "../words.ts";
import { Checkpoint } from "./checkpoint.ts";
import { Spool } from "./spool.ts";
import type { LearnerSetup, ShardTask } from "./worker.ts";

/** An epoch is split into this many passes over all shards, so that no document dominates the updates for long. */
const PASSES_PER_EPOCH = 8;

/** The limit on a model's size. The kernels can address 2 GiB, and the threads' batches need part of that. */
const MAX_PARAMETERS = 400_000_000;
/** The limit on a vector's size d. Training on a path takes O(d²) time, and a regularisation step O(d³). */
const MAX_DIMENSION = 1024;

export interface TrainingOptions extends Partial<TrainingSettings> {
  /** The preset that supplies any setting not given here. */
  readonly recipe?: "default" | "paper";
  /** The number of training threads. With more than one, updates race, and two runs differ slightly. */
  readonly threads?: number;
  /** A GloVe or word2vec text file to start the word vectors from. */
  readonly startVectors?: string;
  /** The path of a checkpoint, written after each eighth of an epoch. If the file exists, training resumes from it. */
  readonly checkpoint?: string;
  readonly onProgress?: (progress: Progress) => void;
}

export interface TrainingResult {
  readonly vectors: DcsVectors;
  /** The number of paths trained on in this call. `seconds` is the time for those, without reading the corpus. */
  readonly paths: number;
  readonly seconds: number;
}

type Documents = AsyncIterable<Document> | Iterable<Document>;

/** Trains DCS vectors on the paths within sentences, and on those across the documents' coreference links. */
export async function trainVectors(documents: Documents, options: TrainingOptions = {}): Promise<TrainingResult> {
  const given = Object.entries(options).filter(([name, value]) => name in DEFAULT_SETTINGS && value !== undefined);
  const settings: TrainingSettings = {
    ...(options.recipe === "paper" ? PAPER_SETTINGS : DEFAULT_SETTINGS),
    ...Object.fromEntries(given),
  };
  if (settings.dimension > MAX_DIMENSION) {
    throw new InputError(`a vector may have at most ${MAX_DIMENSION} dimensions.`, { remedy: "Lower the dimension." });
  }
  const spool = new Spool();
  try {
    const vocabulary = await spoolCorpus(documents, spool, settings);
    return await trainOnSpool(spool, vocabulary, settings, options);
  } finally {
    spool.close();
  }
}

async function spoolCorpus(documents: Documents, spool: Spool, settings: TrainingSettings): Promise<CorpusVocabulary> {
  const encoder = new ShardEncoder();
  const counts = new PathCounts(encoder);
  const keep = (shard: Shard) => {
    counts.add(shard);
    spool.add(shard);
  };
  for await (const document of documents) for (const shard of encoder.add(document)) keep(shard);
  keep(encoder.flush());
  if (counts.paths === 0) {
    throw new InputError("the corpus has no two connected content words.", {
      remedy: "Give English text, or trees with Universal Dependencies tags and relations.",
    });
  }
  const vocabulary = counts.vocabulary(settings);
  const { dimension, matrices } = settings;
  const matrixRows = matrices ? vocabulary.fields.length * dimension : 0;
  if (2 * dimension * (vocabulary.words.length + matrixRows) > MAX_PARAMETERS) {
    throw new InputError(`this model would have more than ${MAX_PARAMETERS} parameters.`, {
      remedy: "Lower the dimension, or raise the least count of a word.",
    });
  }
  return vocabulary;
}

async function trainOnSpool(
  spool: Spool,
  vocabulary: CorpusVocabulary,
  settings: TrainingSettings,
  { threads = 1, startVectors, checkpoint: checkpointPath, onProgress }: TrainingOptions,
): Promise<TrainingResult> {
  const heap = new Heap({ shared: true });
  const layout = allocateParameters(heap, vocabulary, settings);
  const state = usesAt(heap, layout.query, layout.floats);
  const checkpoint = checkpointPath === undefined ? undefined : new Checkpoint(checkpointPath, vocabulary, settings);
  const firstPass = (await checkpoint?.restore(state)) ?? 0;
  if (firstPass === 0) initialise(heap, layout, vocabulary, settings, await readStart(startVectors, vocabulary));

  const passes = settings.epochs * PASSES_PER_EPOCH;
  // To save a checkpoint, all threads must stop after each pass. Without checkpoints, all passes are queued at once.
  const passesAtOnce = checkpoint ? 1 : passes;
  function* tasks(first: number): Generator<ShardTask> {
    for (let pass = first; pass < first + passesAtOnce; pass++) {
      const shards = Array.from({ length: spool.length }, (_, index) => index);
      for (const index of new Random(settings.seed, 0, pass).shuffle(shards)) {
        yield { shard: spool.read(index), share: 1 / PASSES_PER_EPOCH, number: pass * spool.length + index };
      }
    }
  }

  const module = createRequire(import.meta.url).resolve("@espalier/dcs/worker");
  const data: LearnerSetup = { memory: heap.memory, layout, vocabulary, settings };
  const start = performance.now();
  const pool = new WorkerPool<ShardTask, number>({ module, data }, Math.min(threads, spool.length));
  let paths = 0;
  try {
    for (let pass = firstPass, done = 0; pass < passes; pass += passesAtOnce) {
      for await (const count of pool.map(tasks(pass))) {
        paths += count;
        onProgress?.({ done: ++done, total: (passes - firstPass) * spool.length });
      }
      await checkpoint?.save(state, pass + 1);
    }
  } finally {
    await pool.close();
  }
  const seconds = (performance.now() - start) / 1000;
  return { vectors: finishedVectors(heap, layout, vocabulary, settings.dimension), paths, seconds };
}

function readStart(path: string | undefined, { words }: Vocabulary) {
  const wanted = new Set(words.map((word) => spellingOf(word).toLowerCase()));
  return path === undefined ? undefined : readWordVectors(path, (word) => wanted.has(word));
}
