import { availableParallelism } from "node:os";
import type { Job } from "./job.ts";
import { WorkerPool } from "./pool.ts";

export interface SpreadOptions<Input, Output> {
  /** By default, all cores. */
  readonly threads?: number;
  /** What the job does, for the calling thread. */
  readonly run: (input: Input) => Output | Promise<Output>;
  /** How long an input takes, as a share of the time that starting the workers takes. */
  readonly cost: (input: Input) => number;
}

/** A job's outputs, in order. The calling thread does the work until there has been enough to pay for workers. */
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
