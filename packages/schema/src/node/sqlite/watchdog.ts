import { Worker } from "node:worker_threads";

const INTERVAL_MS = 200;

// An orphan gets another parent, except on Windows, where signal 0 finds that the old one is gone.
const WATCH = `
  const parent = require("node:worker_threads").workerData;
  setInterval(() => {
    try {
      if (process.ppid === parent && process.kill(parent, 0)) return;
    } catch {}
    process.kill(process.pid, "SIGKILL");
  }, ${INTERVAL_MS});`;

/** Ends this process when its parent has ended. A query blocks the main thread, so another thread keeps watch. */
export function dieWithParent(): void {
  new Worker(WATCH, { eval: true, workerData: process.ppid }).unref();
}
