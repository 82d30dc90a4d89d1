import { pathToFileURL } from "node:url";

/** A description of work that any thread can set up. It names a module, since functions cannot be sent to a worker. */
export interface Job<Data = unknown> {
  /** The absolute path of a module whose default export takes `data`. It is called once on each thread. */
  readonly module: string;
  /** The argument of the module's function. Each thread gets a copy, except of any shared memory in it. */
  readonly data: Data;
}

export async function startJob<Result>({ module, data }: Job): Promise<Result> {
  return (await import(pathToFileURL(module).href)).default(data);
}
