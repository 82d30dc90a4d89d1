import { Format, SingleBar } from "cli-progress";

/** The progress bar appears only after this long, so short jobs show none. */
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
  let first: { elapsed: number; done: number } | undefined;
  try {
    return await work(({ done, total }) => {
      const elapsed = performance.now() - start;
      first ??= { elapsed, done };
      if (elapsed < QUIET_MS) return;
      // Estimate the time left from the pace since the first report. The bar's own estimate would include set-up time.
      const pace = (elapsed - first.elapsed) / (done - first.done);
      const seconds = Math.ceil((pace * (total - done)) / 1000);
      const left =
        pace > 0 && pace < Infinity ? `, ${Format.TimeFormat(seconds, { autopaddingChar: "" }, 1)} left` : "";
      if (!bar.isActive) bar.start(total, done, { left });
      bar.setTotal(total);
      bar.update(done, { left });
    });
  } finally {
    bar.stop();
  }
}
