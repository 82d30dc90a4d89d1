// Threads, for work that shares memory. Work that must be stoppable at any point uses `@espalier/io/processes`.
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import { InputError } from "@espalier/io";
import { type Job, startJob } from "./job.ts";
import type { Reply } from "./worker.ts";

interface Runner<Input, Output> {
  run(input: Input): Output | Promise<Output>;
  close?(): Promise<void>;
}

/** Makes a pool of up to `count` worker threads for a job. Each thread starts when there is work for it. */
export async function startWorkers<Input, Output>(job: Job, count: number): Promise<Required<Runner<Input, Output>>> {
  const { Piscina } = await import("piscina");
  const workers = new Piscina<Input, Reply<Output>>({
    filename: createRequire(import.meta.url).resolve("@espalier/tensor/worker"),
    workerData: job,
    minThreads: 0,
    maxThreads: count,
    idleTimeout: Infinity,
    recordTiming: false,
  });
  return {
    async run(input) {
      const reply = await workers.run(input);
      if ("output" in reply) return reply.output;
      throw new InputError(reply.problem, reply.details);
    },
    close: () => workers.destroy(),
  };
}

/**
 * Runs a job on worker threads. The job's default export must return a function from an input to an output. With one
 * thread, the job runs on the calling thread.
 */
export class WorkerPool<Input, Output> {
  #runner: Promise<Runner<Input, Output>> | undefined;

  constructor(
    private readonly job: Job,
    readonly threads: number,
  ) {}

  async run(input: Input): Promise<Output> {
    this.#runner ??=
      this.threads > 1
        ? startWorkers(this.job, this.threads)
        : startJob<(input: Input) => Output>(this.job).then((run) => ({ run }));
    return (await this.#runner).run(input);
  }

  /** Runs the job on each input, and yields the outputs in input order. Reads only a few inputs ahead. */
  async *map(inputs: Iterable<Input> | AsyncIterable<Input>): AsyncGenerator<Output> {
    // Each value is wrapped in an array, because a Node stream takes `null` for its end.
    const boxed = Readable.from(boxEach(inputs), { highWaterMark: 1 });
    const outputs = boxed.map(async ([input]) => [await this.run(input)], { concurrency: 2 * this.threads });
    for await (const [output] of outputs) yield output;
  }

  /** Stops the workers, whatever they are doing. */
  async close(): Promise<void> {
    const runner = await this.#runner?.catch(() => undefined);
    await runner?.close?.();
  }
}

async function* boxEach<Item>(items: Iterable<Item> | AsyncIterable<Item>): AsyncGenerator<[Item]> {
  for await (const item of items) yield [item];
}
