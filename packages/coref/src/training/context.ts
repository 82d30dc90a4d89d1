// Trains the context ranker. Earlier pronouns of each document are linked as the fast ranker links them, mistakes and all.
import type { Encoder, EncoderModel } from "@espalier/encoder";
import { mapValues, type Progress, Random, spansOf, train, type Weights } from "@espalier/tensor";
import { encodePassages, firstLayers, layerWeights } from "../context/adapted-encoder.ts";
import { evidenceOf } from "../context/evidence.ts";
import { initialContextWeights, scoreInContext } from "../context/network.ts";
import { type Context, contextsIn } from "../context/passages.ts";
import { ContextRanker } from "../context/ranker.ts";
import { nounReader } from "../linker/reader.ts";
import { FeatureRows } from "../ranker/rows.ts";
import type { Resolver } from "../resolver.ts";
import type { Supervised } from "./supervision.ts";
import { type Example, type Method, trainingTask } from "./task.ts";
import { collect, pack } from "./train.ts";

/** A batch takes whole passages until it has this many pronouns. */
const BATCH = 40;

export interface ContextOptions {
  readonly encoder: Encoder;
  readonly layers: number;
  readonly epochs?: number;
  readonly seed?: number;
  readonly onProgress?: (progress: Progress) => void;
}

export async function trainContextRanker(
  corpus: readonly Supervised[],
  { ranker, vectors, linker }: Resolver,
  { encoder, layers, epochs = 5, seed = 1, onProgress }: ContextOptions,
): Promise<ContextRanker> {
  const rows = new FeatureRows(ranker.rows.list, true);
  const collected = corpus.flatMap((supervised) => {
    const reader = linker && nounReader(linker, vectors).reader;
    const contextOf = contextsIn(supervised.document, encoder);
    return collect(supervised, rows, ranker, { lexicon: ranker.lexicon, vectors, reader, contextOf });
  });
  const { features, ...packed } = pack(
    collected.filter(({ context }) => context),
    rows,
  );
  const model = firstLayers(encoder.model, layers);
  const start = initialContextWeights(features.length, model, new Random(seed));
  const frozen = layerWeights(model);
  const task = trainingTask({ ...packed, epochs, seed }, byPassage(model));
  const trained: Weights = await train({ ...frozen, ...start }, task, {
    seed,
    frozen: Object.keys(frozen),
    onProgress,
  });
  return new ContextRanker(
    encoder,
    { features, layers },
    mapValues(start, (_, name) => trained[name]),
  );
}

/** Identifies a passage by its tokens, so that two parses of one document share their passages. */
const passageKey = ({ context }: Pick<Example, "context">) => String(context?.passage);

/** The encoder takes nearly all the time, so the pronouns of a passage are kept together and it reads that once. */
function byPassage(model: EncoderModel): Method {
  return {
    rate: 0.002,
    batches(examples, random) {
      const groups = new Map<string, Example[]>();
      for (const example of examples) {
        const key = passageKey(example);
        groups.set(key, [...(groups.get(key) ?? []), example]);
      }
      const batches: Example[][] = [[]];
      for (const group of random.shuffle([...groups.values()])) {
        if (batches[batches.length - 1].length >= BATCH) batches.push([]);
        batches[batches.length - 1].push(...group);
      }
      return batches;
    },
    score(g, p, drawn) {
      const own = drawn.map(({ context }) => context as Context);
      const keys = drawn.map(passageKey);
      const distinct = [...new Set(keys)];
      const tokens = distinct.map((key) => own[keys.indexOf(key)].passage);
      const { starts } = spansOf(tokens.map(({ length }) => length));
      const contexts = own.map((context, at) => ({ ...context, start: starts[distinct.indexOf(keys[at])] }));
      const evidence = evidenceOf(g, p, contexts, encodePassages(g, p, model, tokens), model.architecture.heads);
      return scoreInContext(g, p, drawn, evidence);
    },
  };
}
