import { createRequire } from "node:module";
import type { Descend } from "../training/train.ts";

/** The most threads to train on. A batch is too small to split among more. */
const MOST_THREADS = 4;

/** Below this many examples, counted over all epochs, starting workers takes longer than they save. */
const WORTH_SHARING = 10_000;

/** Makes a multithreaded `descend` for `trainRanker`. The same seed and thread count always give the same ranker. */
export function onThreads(threads: number): Descend {
  return async (start, set, options) => {
    const { trainOnThreads } = await import("@espalier/tensor/node");
    const module = createRequire(import.meta.url).resolve("@espalier/coref/training-job");
    const rows = new Int32Array(new SharedArrayBuffer(set.rows.byteLength));
    rows.set(set.rows);
    const used = set.examples.length * set.epochs < WORTH_SHARING ? 1 : Math.min(threads, MOST_THREADS);
    return trainOnThreads(start, { module, data: { ...set, rows } }, { ...options, threads: used });
  };
}
