import type { Intervals } from "./syntax.ts";

/** Rounds away floating-point error, so that three intervals of width 0.1 end at exactly 0.3. */
const rounded = (bound: number) => Number(bound.toPrecision(15));

/** The interval that holds a number, as Grew writes it: `[100, 200[`. Its lower bound belongs to it. */
export function intervalOf(value: number, { gap, min = -Infinity, max = Infinity }: Intervals): string {
  if (value < min) return `]-∞, ${min}[`;
  if (value >= max) return `[${max}, +∞[`;
  const origin = [min, max, 0].find(Number.isFinite) as number;
  const bound = (step: number) => rounded(origin + rounded(step * gap));
  let step = Math.floor((value - origin) / gap);
  if (value < bound(step)) step--;
  else if (value >= bound(step + 1)) step++;
  return `[${bound(step)}, ${Math.min(bound(step + 1), max)}[`;
}

/** Converts an interval such as `[100, 200[` to the clauses `term >= 100` and `term < 200`. */
export function comparisonsFor(term: string, interval: string): string[] {
  const [low, high] = interval.slice(1, -1).split(", ");
  return [`${term} >= ${low}`, `${term} < ${high}`].filter((comparison) => !comparison.endsWith("∞"));
}
