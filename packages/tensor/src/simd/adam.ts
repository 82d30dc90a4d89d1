import { type AdamSettings, withAdamDefaults } from "../backend.ts";
import type { Heap } from "./heap.ts";
import type { Store } from "./store.ts";

/** A range of parameters. It is at the same offset among the values, the gradients and Adam's moments. */
interface Run {
  readonly offset: number;
  readonly length: number;
}

/** The parameter ranges that one thread updates, with the squared norm of their gradient. */
export interface Share {
  readonly runs: readonly Run[];
  readonly squaredNorm: number;
}

/** Lists the ranges of rows that have ever had a gradient. Adam would leave the others unchanged, so it skips them. */
function liveRuns({ floats }: Heap, { slots }: Store): Run[] {
  const runs: Run[] = [];
  for (const { rows, cols, offset, liveRows } of Object.values(slots)) {
    if (!liveRows) continue;
    for (let row = 0; row < rows; row++) {
      const first = row;
      while (row < rows && floats[liveRows / 4 + row]) row++;
      if (row > first) runs.push({ offset: offset + 4 * first * cols, length: (row - first) * cols });
    }
  }
  return runs;
}

/** Splits the runs into `parts` parts of equal size, and returns the part with index `part`. */
function partOf(runs: readonly Run[], part: number, parts: number): Run[] {
  const size = Math.ceil(runs.reduce((sum, { length }) => sum + length, 0) / parts);
  let passed = 0;
  return runs.flatMap(({ offset, length }) => {
    const start = Math.max(0, part * size - passed);
    const end = Math.min(length, (part + 1) * size - passed);
    passed += length;
    return start < end ? { offset: offset + 4 * start, length: end - start } : [];
  });
}

/** Sums all threads' gradients for this thread's parameters, in a fixed order so that training is repeatable. */
export function collectShare(heap: Heap, store: Store, thread: number): Share {
  const { kernels } = heap;
  const [sum, ...others] = store.gradients;
  const runs = partOf(liveRuns(heap, store), thread, store.gradients.length);
  let squaredNorm = 0;
  for (const { offset, length } of runs) {
    for (const other of others) {
      kernels.axpy(sum + offset, other + offset, 1, length);
      kernels.zero(other + offset, length);
    }
    squaredNorm += kernels.dot(sum + offset, sum + offset, length);
  }
  return { runs, squaredNorm };
}

/** Applies one Adam step to a thread's share. `step` counts from 1, and `squaredNorm` must cover the whole gradient. */
export function applyAdam(
  { kernels }: Heap,
  store: Store,
  { runs, squaredNorm }: Share,
  settings: AdamSettings,
  step: number,
): void {
  const { rate, clip, beta1, beta2, epsilon, weightDecay } = withAdamDefaults(settings);
  const scale = Math.min(1, clip / Math.sqrt(squaredNorm));
  const correction = Math.sqrt(1 - beta2 ** step);
  const stepSize = (rate * correction) / (1 - beta1 ** step);
  const {
    values,
    gradients: [gradient],
    moments: [first, second],
  } = store;
  for (const { offset: at, length } of runs) {
    kernels.adam(
      values + at,
      gradient + at,
      first + at,
      second + at,
      length,
      scale,
      beta1,
      beta2,
      stepSize,
      epsilon * correction,
      1 - rate * weightDecay,
    );
  }
}
