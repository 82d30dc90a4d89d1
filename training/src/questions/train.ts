// Pre-trains the parser for databases, as a snapshot ensemble (Huang et al., 2017): the weights at the end of the last two
// cycles of the learning rate. A run that is stopped goes on from its checkpoint.
import { existsSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { englishEncoder } from "@espalier/encoder";
import { writeAtomically } from "@espalier/io/node";
import {
  architectureOf,
  type PretrainedModel,
  pretrainedFromBytes,
  pretrainedToBytes,
} from "@espalier/protoparser/pretrained";
import { Random, type Weights } from "@espalier/tensor";
import { trainOnThreads } from "@espalier/tensor/node";
import { startingWeights } from "./network.ts";
import { prepareAll, readPrepared } from "./prepare.ts";
import { type Folders, splitSets } from "./splits.ts";
import type { Pretraining } from "./task.ts";
import { varied } from "./variations.ts";

export interface ParserRecipe
  extends Folders,
    Pick<Pretraining, "steps" | "cycles" | "rate" | "dropout" | "predicateDropout"> {
  /** Where to write it. */
  readonly model: string;
  readonly width: number;
  readonly layers: number;
  readonly threads?: number;
}

const SHARES = { written: 39, generated: 12, spider: 17, syn: 9, sparc: 13, cosql: 6, bird: 4 };
/** A word gets an embedding if so many databases' questions have it. Rarer words belong to their domains. */
const LEAST_DATABASES = 14;
const CHECKPOINT_EVERY = 250;

/** The features that the examples have. */
function featuresOf(files: readonly string[]): string[] {
  const databases = new Map<string, Set<string>>();
  const varying = { random: new Random(1), isCommon: () => false, predicateDropout: true };
  for (const set of files.map(readPrepared)) {
    for (const at of set.examples.keys()) {
      for (const feature of varied(set, at, varying)?.tokens.flatMap((token) => token.features) ?? []) {
        databases.set(feature, (databases.get(feature) ?? new Set<string>()).add(set.db));
      }
    }
  }
  return [...databases]
    .flatMap(([feature, { size }]) => (size >= (feature.startsWith("word ") ? LEAST_DATABASES : 3) ? feature : []))
    .sort();
}

export async function trainParser(recipe: ParserRecipe): Promise<void> {
  const { model: out, cache, width, layers, threads, steps, cycles, rate, dropout, predicateDropout } = recipe;
  const encoder = await englishEncoder();
  const files = await prepareAll(splitSets(recipe).training, encoder, cache);
  const checkpoint = `${out}.checkpoint`;
  const before = existsSync(checkpoint)
    ? (pretrainedFromBytes(readFileSync(checkpoint), checkpoint) as PretrainedModel & { step: number })
    : undefined;
  const start = before?.step ?? 0;
  const { shape, features } = before ?? {
    shape: { width, layers, heads: width / 20, inputWidth: encoder.width },
    features: featuresOf(files),
  };
  const schedule = { steps, cycles, start, rate };
  const data: Pretraining = { files, shape, features, ...schedule, dropout, predicateDropout, shares: SHARES };
  console.error(`${files.length} sets, ${features.length} features; ${process.uptime().toFixed(0)} s`);

  // The first member is the one in training. The other is from the end of the cycle before.
  let [first, ...earlier] = before?.members ?? [startingWeights(architectureOf({ shape, features }), new Random(1))];
  const modelOf = (weights: Weights) => ({
    shape,
    features,
    members: [weights, ...earlier],
    encoder: encoder.checksum,
  });
  let recentLoss = 0;
  const weights = await trainOnThreads(
    first,
    { module: join(import.meta.dirname, "task.js"), data },
    {
      threads,
      async onProgress({ done, loss, network }) {
        recentLoss += loss / CHECKPOINT_EVERY;
        const step = start + done;
        if (step % steps === 0 && step < cycles * steps) earlier = [network.weights()];
        if (step % CHECKPOINT_EVERY !== 0) return;
        console.error(
          `step ${step} of ${cycles * steps}, ${process.uptime().toFixed(0)} s: loss ${recentLoss.toFixed(2)}`,
        );
        recentLoss = 0;
        const saved = { ...modelOf(network.weights()), step };
        await writeAtomically(checkpoint, pretrainedToBytes(saved, { quantise: false }));
      },
    },
  );
  await writeAtomically(out, pretrainedToBytes(modelOf(weights)));
  await rm(checkpoint, { force: true });
}
