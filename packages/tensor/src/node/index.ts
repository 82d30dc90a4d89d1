export type { Job } from "./job.ts";
export { startWorkers, WorkerPool } from "./pool.ts";
export * from "./spread.ts";
export * from "./train.ts";
export * from "./word-vectors.ts";
