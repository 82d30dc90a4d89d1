// The process that does whatever could keep the server from answering. Each task's library loads on its first use.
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

/** A fault travels as data, because an error would lose its class on the way. */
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
