import { SingleBar } from "cli-progress";

/** Short jobs finish without a bar. */
const QUIET_MS = 1000;

/** Runs `work`, showing its progress and the time left on standard error. Import this file late: it loads slowly. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (progress: { readonly done: number; readonly total: number }) => void) => T | Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    format: `${label} {bar} {percentage}%, {eta_formatted} left`,
    barsize: 24,
    etaBuffer: 200,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  const start = performance.now();
  try {
    return await work(({ done, total }) => {
      if (performance.now() - start < QUIET_MS) return;
      if (!bar.isActive) bar.start(total, done);
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}
