// Runs tasks in child processes. Unlike a thread, a process can be stopped in the middle of a native call, such as a
// SQLite query. No library serves: piscina has only threads, and workerpool's queue stalls once a process has died.
import { type ChildProcess, type ForkOptions, fork } from "node:child_process";
import { once } from "node:events";
import { InputError, type InputErrorDetails } from "../input-error.ts";

/** The longest delay that `setTimeout` accepts. With a longer one, Node fires the timer immediately. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** An aborted task gets this long to finish, since killing its process makes the next task wait for a new one. */
const GRACE_MS = 1000;

/** Why a task gave no result. */
export type Interruption = "timeout" | "aborted" | "closed" | "died";

/** A message from a running task: "started" starts its time limit, and a number is its progress from 0 to 1. */
type Notice = "started" | number;

/** A task's outcome. Errors are sent as plain data, since they would lose their class between processes. */
type Reply =
  | { readonly kind: "result"; readonly result: unknown }
  | { readonly kind: "inputError"; readonly problem: string; readonly details: InputErrorDetails }
  | { readonly kind: "bug"; readonly stack?: string };

export interface ProcessPoolOptions {
  /** The path of a module that calls `serveTasks`. */
  readonly module: string;
  /** The most processes to run. A new one starts only when all the others are busy. */
  readonly processes: number;
  readonly fork?: ForkOptions;
  readonly errorFor: (interruption: Interruption, timeLimitMs: number) => Error;
}

export interface TaskOptions {
  /** The task's time limit. It starts at `notifyPool("started")`, so queueing and process start-up do not count. */
  readonly timeLimitMs?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/**
 * A pool of child processes that run tasks. If a process is killed or dies, only the task that it was running fails.
 */
export class ProcessPool<Task extends object> {
  readonly #alive = new Set<ChildProcess>();
  readonly #idle = new Set<ChildProcess>();
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  #isClosed = false;

  constructor(private readonly options: ProcessPoolOptions) {}

  async run<Result>(task: Task, options: TaskOptions = {}): Promise<Result> {
    if (this.#running < Math.max(1, this.options.processes)) this.#running++;
    else await new Promise<void>((proceed) => this.#waiting.push(proceed));
    try {
      const reply = await this.#dispatch(task, options);
      if (typeof reply === "string") throw this.options.errorFor(reply, options.timeLimitMs ?? Infinity);
      if (reply.kind === "result") return reply.result as Result;
      throw reply.kind === "inputError" ? new InputError(reply.problem, reply.details) : new Error(reply.stack);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#alive].map((child) => child.kill("SIGKILL") && once(child, "exit")));
  }

  async #dispatch(task: Task, options: TaskOptions): Promise<Reply | Interruption> {
    if (this.#isClosed) return "closed";
    if (options.signal?.aborted) return "aborted";
    const [child = this.#start()] = this.#idle;
    const wasIdle = this.#idle.delete(child);
    const { outcome, hasStarted } = await ask(child, task, options);
    if (typeof outcome !== "string") this.#idle.add(child);
    else child.kill("SIGKILL");
    if (outcome !== "died") return outcome;
    // Retry if an idle process died before starting the task. If the pool has closed, the retry returns "closed".
    return this.#isClosed || (wasIdle && !hasStarted) ? this.#dispatch(task, options) : outcome;
  }

  #start(): ChildProcess {
    // Do not pass on the parent's Node flags, such as a loader or `--eval`.
    const child = fork(this.options.module, { execArgv: [], ...this.options.fork });
    const forget = () => this.#alive.delete(child) && this.#idle.delete(child);
    this.#alive.add(child);
    return child.on("exit", forget).on("error", forget);
  }
}

async function ask(child: ChildProcess, task: object, { timeLimitMs, signal, onProgress }: TaskOptions) {
  let settle: (outcome: Reply | Interruption) => void;
  const settled = new Promise<Reply | Interruption>((resolve) => (settle = resolve));
  const timers: NodeJS.Timeout[] = [];
  const stopAfter = (ms: number, why: Interruption) =>
    timers.push(setTimeout(() => settle(why), Math.min(ms, LONGEST_TIMER_MS)));
  let hasStarted = false;

  const onDeath = () => settle("died");
  const onAbort = () => stopAfter(GRACE_MS, "aborted");
  const onMessage = (message: Reply | Notice) => {
    if (typeof message === "object") return settle(message);
    if (typeof message === "number") return onProgress?.(message);
    if (!hasStarted && timeLimitMs !== undefined) stopAfter(timeLimitMs, "timeout");
    hasStarted = true;
  };
  child.on("exit", onDeath).on("error", onDeath).on("message", onMessage);
  signal?.addEventListener("abort", onAbort);
  try {
    child.send(task);
    return { outcome: await settled, hasStarted };
  } finally {
    for (const timer of timers) clearTimeout(timer);
    child.off("exit", onDeath).off("error", onDeath).off("message", onMessage);
    signal?.removeEventListener("abort", onAbort);
  }
}

/** Tells the pool, from inside a task, that its time limit starts now or what share of it is done. */
export function notifyPool(notice: Notice): void {
  process.send?.(notice);
}

/**
 * Runs `perform` on each task that the parent's `ProcessPool` sends. Tasks and results must be serialisable as JSON.
 */
export function serveTasks<Task>(perform: (task: Task) => unknown): void {
  const send = (reply: Reply) => process.send?.(reply);
  process.on("disconnect", () => process.exit());
  process.on("message", async (task) => {
    try {
      send({ kind: "result", result: await perform(task as Task) });
    } catch (error) {
      if (error instanceof InputError) send({ kind: "inputError", problem: error.problem, details: error.details });
      else send({ kind: "bug", stack: (error as Error).stack });
    }
  });
}
