/** Data-parallel training in shared memory. Each thread updates a part of the weights, from all threads' gradients. */
/// <reference lib="es2024.sharedmemory" />
import { Heap } from "../simd/heap.ts";
import { SimdNetwork } from "../simd/network.ts";
import type { Precision } from "../simd/products.ts";
import type { Store } from "../simd/store.ts";
import { runSteps, type Team, type TrainingTask, type TrainOptions } from "../train.ts";
import { type Job, startJob } from "./job.ts";

export interface TeamPlan<Name extends string = string> {
  readonly job: Job;
  readonly seed: number | undefined;
  readonly memory: WebAssembly.Memory;
  readonly precision: Precision;
  readonly store: Store<Name>;
  /** Two counters: the number of threads waiting at the barrier, and the number of times it has opened. */
  readonly barrier: Int32Array<SharedArrayBuffer>;
  /**
   * Each thread's loss in the current step. `squaredNorms` likewise has the squared norm of its part of the gradient.
   */
  readonly losses: Float64Array;
  readonly squaredNorms: Float64Array;
}

const [ARRIVED, OPENINGS] = [0, 1];

/** Waits until all threads reach the barrier. The event loop runs on, so the main thread notices if a worker fails. */
async function meet(barrier: TeamPlan["barrier"], threads: number): Promise<void> {
  const openings = Atomics.load(barrier, OPENINGS);
  if (Atomics.add(barrier, ARRIVED, 1) === threads - 1) {
    Atomics.store(barrier, ARRIVED, 0);
    Atomics.add(barrier, OPENINGS, 1);
    Atomics.notify(barrier, OPENINGS);
  }
  // A loop, because a late `notify` from the barrier's previous use can wake this thread too early.
  while (Atomics.load(barrier, OPENINGS) === openings) await Atomics.waitAsync(barrier, OPENINGS, openings).value;
}

const sum = (values: Float64Array) => values.reduce((total, value) => total + value, 0);

export async function trainAsMember<Name extends string>(
  { job, seed, memory, precision, store, barrier, losses, squaredNorms }: TeamPlan<Name>,
  thread: number,
  onProgress?: TrainOptions<Name>["onProgress"],
): Promise<void> {
  const threads = store.gradients.length;
  const network = new SimdNetwork(new Heap({ memory }), store, precision, thread);
  const team: Team = {
    thread,
    threads,
    async update(settings, loss) {
      losses[thread] = loss;
      await meet(barrier, threads);
      const { runs, squaredNorm } = network.collect();
      squaredNorms[thread] = squaredNorm;
      const totalLoss = sum(losses);
      await meet(barrier, threads);
      network.apply({ runs, squaredNorm: sum(squaredNorms) }, settings);
      await meet(barrier, threads);
      return totalLoss;
    },
  };
  await runSteps(network, await startJob<TrainingTask<Name>>(job), team, { seed, onProgress });
}

/** The worker threads' entry point. Its input is the thread's index in the team. */
export default (plan: TeamPlan) => (thread: number) => trainAsMember(plan, thread);
