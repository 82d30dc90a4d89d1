import { resolve } from "node:path";
import { runNode } from "../program.ts";

const SCRIPT = `
  import { openIndex } from "@espalier/treelets/sqlite";
  import * as study from "@espalier/treelets/study";

  const [indexes, call, args] = JSON.parse(process.argv[1]);
  const banks = indexes.map((index) => openIndex(index));
  let matches;
  const [firstMs, ...later] = Array.from({ length: 8 }, () => {
    const start = performance.now();
    ({ matches } = study[call](...banks, ...args));
    return performance.now() - start;
  });
  console.log(JSON.stringify({ matches, firstMs, laterMs: later.sort((a, b) => a - b)[3] }));`;

/** The time of a function of `study` in a fresh process: its first call, and the median of seven more. */
export function timeCalls(indexes: readonly string[], call: string, ...args: unknown[]) {
  const task = JSON.stringify([indexes.map((index) => resolve(index)), call, args]);
  const { output } = runNode(["--input-type=module", "--eval", SCRIPT, task], { cwd: import.meta.dirname });
  return JSON.parse(output) as { matches: number; firstMs: number; laterMs: number };
}
