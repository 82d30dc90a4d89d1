// The worker process, which runs slow tasks so that the server stays responsive. Each module loads on first use.
import { InputError } from "@espalier/io";
import { notifyPool, serveTasks } from "@espalier/io/processes";
import type { Fault } from "../api.ts";
import { faultOf } from "../faults.ts";

const MODULES = {
  corpus: () => import("./corpus.ts"),
  text: () => import("./text.ts"),
  sample: () => import("./sample.ts"),
};

export type Modules = { [Name in keyof typeof MODULES]: Awaited<ReturnType<(typeof MODULES)[Name]>> };

/** A task's result or error. The error is sent as plain data, since it would lose its class between processes. */
export type Reply<Result> = { readonly result: Result } | { readonly fault: Fault };

export interface Call {
  readonly module: keyof Modules;
  readonly task: string;
  readonly args: readonly unknown[];
}

async function run({ module, task, args }: Call): Promise<Reply<unknown>> {
  try {
    const tasks = await MODULES[module]();
    notifyPool("started");
    return { result: await Reflect.get(tasks, task)(...args) };
  } catch (error) {
    if (error instanceof InputError) return { fault: faultOf(error) };
    throw error;
  }
}

serveTasks(run);
