// Trains the ranker that reads context, on the history that a resolver without it makes.
import { Random, train } from "@espalier/tensor";
import { type Context, contextsIn } from "../context/features.ts";
import { type ContextQuestion, initialContextWeights, scoreInContext } from "../context/network.ts";
import type { PassageEncoder } from "../context/passages.ts";
import { ContextRanker } from "../context/ranker.ts";
import { nounReader } from "../linker/reader.ts";
import { FeatureRows } from "../ranker/rows.ts";
import type { Resolver } from "../resolver.ts";
import type { Supervised } from "./supervision.ts";
import { trainingTask } from "./task.ts";
import { collect, pack } from "./train.ts";

export interface ContextOptions {
  readonly encoder: PassageEncoder;
  readonly layers: number;
  readonly epochs?: number;
  readonly seed?: number;
}

export async function trainContextRanker(
  corpus: readonly Supervised[],
  { ranker, vectors, linker }: Resolver,
  { encoder, layers, epochs = 4, seed = 1 }: ContextOptions,
): Promise<ContextRanker> {
  const rows = new FeatureRows(ranker.rows.list, true);
  const collected = corpus.flatMap((supervised) => {
    const reader = linker && nounReader(linker, vectors).reader;
    const contextOf = contextsIn(supervised.document, encoder, layers);
    return collect(supervised, rows, ranker, { lexicon: ranker.lexicon, vectors, reader, contextOf });
  });
  const { features, ...packed } = pack(
    collected.filter(({ context }) => context),
    rows,
  );
  const start = initialContextWeights(features.length, packed.examples[0].context as Context, new Random(seed));
  const task = trainingTask({ ...packed, epochs, seed }, (g, p, drawn) =>
    scoreInContext(g, p, drawn as ContextQuestion[]),
  );
  return new ContextRanker(encoder, { features, layers }, await train(start, task, { seed }));
}
