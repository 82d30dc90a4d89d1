import { Format, SingleBar } from "cli-progress";

/** Short jobs finish without a bar. */
const QUIET_MS = 1000;

/** Runs `work`, showing its progress and the time left on standard error. Import this file late: it loads slowly. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (progress: { readonly done: number; readonly total: number }) => void) => T | Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    format: `${label} {bar} {percentage}%{left}`,
    barsize: 24,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  const start = performance.now();
  try {
    return await work(({ done, total }) => {
      const elapsed = performance.now() - start;
      if (elapsed < QUIET_MS) return;
      // The bar's own estimate has nothing to go on at first, and then prints nonsense.
      const seconds = Math.ceil((elapsed * (total - done)) / done / 1000);
      const left = done > 0 ? `, ${Format.TimeFormat(seconds, { autopaddingChar: "" }, 1)} left` : "";
      if (!bar.isActive) bar.start(total, done, { left });
      bar.setTotal(total);
      bar.update(done, { left });
    });
  } finally {
    bar.stop();
  }
}
