import { pathToFileURL } from "node:url";

/** Work that any thread can set up for itself, since functions cannot be sent to a worker. */
export interface Job<Data = unknown> {
  /** The absolute path of a module whose default export takes `data`. It is called once on each thread. */
  readonly module: string;
  /** Copied to each thread, except for shared memory. */
  readonly data: Data;
}

export async function startJob<Result>({ module, data }: Job): Promise<Result> {
  return (await import(pathToFileURL(module).href)).default(data);
}
