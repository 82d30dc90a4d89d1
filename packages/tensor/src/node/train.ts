import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Backend } from "../backend.ts";
import type { Weights } from "../matrix.ts";
import { Heap } from "../simd/heap.ts";
import { type SimdBackend, simd } from "../simd/network.ts";
import { createStore, readBlock } from "../simd/store.ts";
import { type TrainingTask, type TrainOptions, train } from "../train.ts";
import { type Job, startJob } from "./job.ts";
import { startWorkers } from "./pool.ts";
import { type TeamPlan, trainAsMember } from "./team.ts";

/**
 * Like `train`, but on several threads, including the calling one; by default one for each core. The job's default
 * export must return a `TrainingTask`. The same seed and number of threads always give the same weights. Back ends
 * other than SIMD manage their own threads.
 */
export async function trainOnThreads<Name extends string>(
  weights: Weights<Name>,
  job: Job,
  options: TrainOptions<Name> & { readonly threads?: number } = {},
): Promise<Weights<Name>> {
  const { threads = availableParallelism(), backend = simd, seed, frozen, onProgress } = options;
  if (threads <= 1 || !isSimd(backend)) return train(weights, await startJob<TrainingTask<Name>>(job), options);

  const heap = new Heap({ shared: true });
  const plan: TeamPlan<Name> = {
    job,
    seed,
    memory: heap.memory,
    precision: backend.precision,
    store: createStore(heap, weights, frozen, threads),
    barrier: new Int32Array(new SharedArrayBuffer(8)),
    losses: new Float64Array(new SharedArrayBuffer(8 * threads)),
    squaredNorms: new Float64Array(new SharedArrayBuffer(8 * threads)),
  };
  const module = createRequire(import.meta.url).resolve("@espalier/tensor/team");
  const workers = await startWorkers<number, void>({ module, data: plan }, threads - 1);
  try {
    const others = Array.from({ length: threads - 1 }, (_, worker) => workers.run(worker + 1));
    await Promise.all([trainAsMember(plan, 0, onProgress), ...others]);
  } finally {
    await workers.close();
  }
  return readBlock(heap, plan.store, plan.store.values);
}

/** Whether this is the SIMD back end. `instanceof` would fail if a bundle held a second copy of the class. */
function isSimd(backend: Backend): backend is SimdBackend {
  return backend.name === simd.name;
}
