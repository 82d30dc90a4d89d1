import { availableParallelism } from "node:os";
import type { Job } from "./job.ts";
import { WorkerPool } from "./pool.ts";

export interface SpreadOptions<Input, Output> {
  /** The number of worker threads. By default, one for each core. */
  readonly threads?: number;
  /** Does the same work as the job, on the calling thread. */
  readonly run: (input: Input) => Output | Promise<Output>;
  /** How long an input takes, as a share of the time that starting the workers takes. */
  readonly cost: (input: Input) => number;
}

/**
 * Runs a job on each input, and yields the outputs in order. Work starts on the calling thread, and moves to workers
 * once its total `cost` exceeds that of starting them.
 */
export async function* spreadOverThreads<Input, Output>(
  job: Job,
  inputs: AsyncGenerator<Input>,
  { threads = availableParallelism(), run, cost }: SpreadOptions<Input, Output>,
): AsyncGenerator<Output> {
  let spent = 0;
  for await (const input of inputs) {
    spent += cost(input);
    if (threads === 1 || spent <= 1) {
      yield await run(input);
      continue;
    }
    const pool = new WorkerPool<Input, Output>(job, threads);
    try {
      yield* pool.map(prepend(input, inputs));
    } finally {
      await pool.close();
    }
  }
}

async function* prepend<Item>(first: Item, rest: AsyncIterable<Item>): AsyncGenerator<Item> {
  yield first;
  yield* rest;
}
