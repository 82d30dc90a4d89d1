import { median } from "simple-statistics";

/** The median wall time of `runs` calls, in milliseconds. */
export async function medianMs(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

export function percentOf<Item>(items: readonly Item[], test: (item: Item) => boolean): string {
  return ((100 * items.filter(test).length) / (items.length || 1)).toFixed(1);
}

/** Prints a Markdown table, ready for the docs. */
export function printTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  for (const row of [header, header.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
}
