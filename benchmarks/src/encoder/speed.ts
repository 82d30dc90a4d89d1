import type { Tokeniser } from "@espalier/encoder";
import { median } from "simple-statistics";
import { medianMs, printTable } from "../report.ts";
import type { Contender } from "./contenders.ts";
import { LONG_TEXT, QUESTION } from "./texts.ts";

const LOADS = [
  { texts: [QUESTION], calls: 15 },
  { texts: new Array<string>(32).fill(QUESTION), calls: 1 },
  { texts: [LONG_TEXT], calls: 1 },
];
const WARM_UP_ROUNDS = 3;

/** Ratios, and differences in the output, are to the first contender. */
export async function printSpeed(contenders: Record<string, Contender>, tokeniser: Tokeniser, rounds: number) {
  const header = ["", "Largest difference"];
  const rows: string[][] = [];
  const expected = await Object.values(contenders)[0]([QUESTION])();
  for (const [name, contender] of Object.entries(contenders)) {
    const differences = (await contender([QUESTION])()).map((value, at) => Math.abs(value - expected[at]));
    rows.push([name, Math.max(...differences).toPrecision(1)]);
  }
  for (const { texts, calls } of LOADS) {
    const runs = Object.values(contenders).map((contender) => contender(texts));
    const times = runs.map((): number[] => []);
    // Taking turns spreads any disturbance of the machine over all contenders.
    for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
      for (const [i, run] of runs.entries()) times[i].push(await medianMs(calls, run));
    }
    const medians = times.map((each) => median(each.slice(WARM_UP_ROUNDS)));
    header.push(`${texts.length} × ${tokeniser.text(texts[0]).length} tokens, ms`, "this / default");
    for (const [i, ms] of medians.entries()) rows[i].push(ms.toFixed(1), (ms / medians[0]).toFixed(2));
  }
  printTable(header, rows);
}
