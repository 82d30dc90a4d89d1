// Ends a query process that takes too much memory, or whose parent has ended.
import { Worker } from "node:worker_threads";
import { MEMORY_LIMIT_MB } from "../../engines/limits.ts";

const INTERVAL_MS = 100;

// The watchdog thread's code. It measures the whole process, since better-sqlite3 is built without the counters that
// SQLite's own heap limit needs. A dead parent shows as a new `ppid`, or on Windows as a failure of signal 0.
const WATCH = `
  const parent = require("node:worker_threads").workerData;
  setInterval(() => {
    try {
      const fits = process.memoryUsage.rss() < ${MEMORY_LIMIT_MB * 2 ** 20};
      if (fits && process.ppid === parent && process.kill(parent, 0)) return;
    } catch {}
    process.kill(process.pid, "SIGKILL");
  }, ${INTERVAL_MS});`;

/** Starts the watchdog in a thread of its own, since a query blocks the main thread. */
export function startWatchdog(): void {
  new Worker(WATCH, { eval: true, workerData: process.ppid }).unref();
}
