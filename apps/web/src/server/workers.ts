import { createRequire } from "node:module";
import { type Interruption, ProcessPool, type TaskOptions } from "@espalier/io/processes";
import { Refusal } from "../faults.ts";
import type { Call, Modules, Reply } from "../worker/main.ts";

export interface WorkerOptions {
  /** The most processes to run. A new one starts only when all the others are busy. */
  readonly processes: number;
  /** The time limit for each task. Queueing and process start-up do not count. */
  readonly timeLimitMs?: number;
}

type Remote<Module> = {
  [Task in keyof Module]: Module[Task] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

function errorFor(interruption: Interruption, timeLimitMs: number): Error {
  if (interruption === "died") return new Error("A worker process ended unexpectedly.");
  if (interruption !== "timeout") return new Refusal(503, { problem: "this was abandoned.", remedy: "Send it again." });
  const problem = `this was stopped after ${timeLimitMs / 1000} seconds.`;
  return new Refusal(503, { problem, remedy: "Ask for less, or start the server with a higher --time-limit." });
}

/** Runs a module's functions in other processes. */
export class Workers<Name extends keyof Modules> {
  readonly #pool: ProcessPool<Call>;

  constructor(
    private readonly module: Name,
    private readonly options: WorkerOptions,
  ) {
    const worker = createRequire(import.meta.url).resolve("@espalier/web/worker");
    this.#pool = new ProcessPool({ module: worker, processes: options.processes, errorFor });
  }

  /** A proxy for the module, whose functions each run in a worker process. */
  tasks(options: Omit<TaskOptions, "timeLimitMs"> = {}): Remote<Modules[Name]> {
    const limited = { ...options, timeLimitMs: this.options.timeLimitMs };
    const get =
      (_: unknown, task: string) =>
      async (...args: unknown[]) => {
        const reply = await this.#pool.run<Reply<unknown>>({ module: this.module, task, args }, limited);
        if ("fault" in reply) throw new Refusal(400, reply.fault);
        return reply.result;
      };
    return new Proxy({}, { get }) as Remote<Modules[Name]>;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
