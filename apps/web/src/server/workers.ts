import { createRequire } from "node:module";
import pLimit, { type LimitFunction } from "p-limit";
import workerpool from "workerpool";
import { Refusal } from "../faults.ts";
import type { Modules, Reply } from "../worker/main.ts";

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A task whose client has left gets this long to end, since the process that replaces it starts cold. */
const GRACE_MS = 1000;

export interface WorkerOptions {
  /** Each starts when all the others are busy. */
  readonly processes: number;
  /** It leaves out a task's wait in the queue, and the start of its process. */
  readonly timeLimitMs?: number;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

type Remote<Module> = {
  [Task in keyof Module]: Module[Task] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

const abandoned = () => new Refusal(503, { problem: "this was abandoned.", remedy: "Send it again." });

/** Runs a module's tasks in processes, which unlike threads can be stopped safely in the middle of a SQLite call. */
export class Workers<Name extends keyof Modules> {
  readonly #pool: workerpool.Pool;
  /** Tasks wait here, because the pool's own queue stands still once a process has died. */
  readonly #inTurn: LimitFunction;
  #isClosed = false;

  constructor(
    private readonly module: Name,
    private readonly options: WorkerOptions,
  ) {
    this.#inTurn = pLimit(options.processes);
    this.#pool = workerpool.pool(createRequire(import.meta.url).resolve("@espalier/web/worker"), {
      workerType: "process",
      maxWorkers: options.processes,
      workerTerminateTimeout: 100,
      // A caller's own flags, such as a loader, are not for the worker.
      forkOpts: { execArgv: [] },
    });
  }

  /** The module's functions, each of which now runs in another process. */
  tasks(options: CallOptions = {}): Remote<Modules[Name]> {
    const get =
      (_: unknown, task: string) =>
      (...args: unknown[]) =>
        this.#inTurn(() => this.#run(task, args, options, this.options.processes));
    return new Proxy({}, { get }) as Remote<Modules[Name]>;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    // The pool would wait for ever for the exit of a process that is dead already.
    await this.#pool.terminate(true, GRACE_MS).catch(() => {});
  }

  async #run(task: string, args: unknown[], options: CallOptions, retries: number): Promise<unknown> {
    const [{ signal, onProgress }, { timeLimitMs }] = [options, this.options];
    if (this.#isClosed || signal?.aborted) throw abandoned();
    let hasStarted = false;
    const on = (event: "started" | number) => {
      hasStarted = true;
      if (event !== "started") onProgress?.(event);
      else if (timeLimitMs !== undefined) running.timeout(Math.min(timeLimitMs, LONGEST_TIMER_MS));
    };
    const running = this.#pool.exec("run", [this.module, task, args], { on });
    const abandon = () => setTimeout(() => running.pending && running.cancel(), GRACE_MS).unref();
    signal?.addEventListener("abort", abandon);
    try {
      const reply: Reply<unknown> = await running;
      if ("fault" in reply) throw new Refusal(400, reply.fault);
      return reply.result;
    } catch (error) {
      if (error instanceof workerpool.Promise.CancellationError || this.#isClosed) throw abandoned();
      // The pool finds that an idle process has died only when it gives it a task.
      if (!hasStarted && !(error instanceof Refusal) && retries > 0) return this.#run(task, args, options, retries - 1);
      if (!(error instanceof workerpool.Promise.TimeoutError)) throw error;
      const problem = `this was stopped after ${Number(timeLimitMs) / 1000} seconds.`;
      throw new Refusal(503, { problem, remedy: "Ask for less, or start the server with a higher --time-limit." });
    } finally {
      signal?.removeEventListener("abort", abandon);
    }
  }
}
