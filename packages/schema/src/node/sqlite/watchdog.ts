// Ends a query process that takes too much memory, or whose parent has ended.
import { Worker } from "node:worker_threads";
import { MEMORY_LIMIT_MB } from "../../engines/limits.ts";

const INTERVAL_MS = 100;

// better-sqlite3 is built without the counters that SQLite's own heap limit needs, so the whole process is measured.
// An orphan gets another parent, except on Windows, where signal 0 finds that the old one is gone.
const WATCH = `
  const parent = require("node:worker_threads").workerData;
  setInterval(() => {
    try {
      const fits = process.memoryUsage.rss() < ${MEMORY_LIMIT_MB * 2 ** 20};
      if (fits && process.ppid === parent && process.kill(parent, 0)) return;
    } catch {}
    process.kill(process.pid, "SIGKILL");
  }, ${INTERVAL_MS});`;

/** A query blocks the main thread, so another thread keeps watch. */
export function startWatchdog(): void {
  new Worker(WATCH, { eval: true, workerData: process.ppid }).unref();
}
