// What the shipped encoder adds to a program's first result, each time in a new process.
import { median } from "simple-statistics";
import { runNode } from "../program.ts";
import { printTable } from "../report.ts";

const PROGRAM = `
  const times = [performance.now()];
  const { englishEncoder } = await import("@espalier/encoder");
  times.push(performance.now());
  const encoder = await englishEncoder();
  times.push(performance.now());
  encoder.encodeWords(["which planet has the most moons that were found before the war".split(" ")]);
  times.push(performance.now());
  console.log(JSON.stringify([...times.slice(1).map((time, at) => time - times[at]), times[3] - times[0]]));
`;

export function printStartUp(rounds: number): void {
  const runs = Array.from({ length: rounds }, () => {
    const { output, megabytes } = runNode(["--input-type=module", "--eval", PROGRAM], { cwd: import.meta.dirname });
    return [...JSON.parse(output), megabytes];
  });
  const header = ["Import, ms", "Load, ms", "First 12 words, ms", "In all, ms", "Peak memory, MB"];
  printTable(header, [header.map((_, column) => median(runs.map((run) => run[column])).toFixed(0))]);
}
