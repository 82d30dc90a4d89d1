// Runs programs in processes of their own, so that every time includes a cold start.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

export const PROGRAM = join(import.meta.dirname, "../../apps/cli/bin/espalier.js");
const PRINT_USAGE = join(import.meta.dirname, "print-usage.cjs");

interface Surroundings {
  readonly cwd?: string;
  readonly input?: string;
}

function run(program: string, args: readonly string[], surroundings: Surroundings) {
  const start = performance.now();
  const output = execFileSync(program, args, { ...surroundings, encoding: "utf8", maxBuffer: 2 ** 29, stdio: "pipe" });
  return { output, wallMs: performance.now() - start };
}

/** What Node prints when given these arguments, and the time and peak memory that it takes. */
export function runNode(args: readonly string[], surroundings: Surroundings = {}) {
  const { output, wallMs } = run(process.execPath, ["--require", PRINT_USAGE, ...args], surroundings);
  const end = output.lastIndexOf("{");
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output.slice(end));
  return {
    output: output.slice(0, end),
    wallMs,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: (maxRSS * 1024) / 1e6,
  };
}

/** Runs an `espalier` command with `--json`. */
export function runEspalier<Result>(...args: string[]) {
  const { output, ...usage } = runNode([PROGRAM, ...args, "--json"]);
  const lines = output.split("\n").filter(Boolean);
  return { results: lines.map((line): Result => JSON.parse(line)), ...usage };
}

/** Runs a script of benchmarks/peers that prints JSON. */
export function runPeer<Result>(python: string, script: string, args: readonly string[], input?: string) {
  const { output, wallMs } = run(python, [join(import.meta.dirname, "../peers", script), ...args], { input });
  return { result: JSON.parse(output) as Result, wallMs };
}
