import { execFileSync } from "node:child_process";
import { join } from "node:path";

export interface Folders {
  readonly data: string;
  readonly out: string;
}

const PROGRAM = join(import.meta.dirname, "../../../apps/cli/bin/espalier.js");
const PRINT_USAGE = "data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.resourceUsage())))";

/** Runs `espalier treelets` with `--json` in a process of its own, so that every time includes a cold start. */
export function runTreelets<Result>(...args: string[]) {
  const start = performance.now();
  const output = execFileSync(process.execPath, ["--import", PRINT_USAGE, PROGRAM, "treelets", ...args, "--json"], {
    encoding: "utf8",
    maxBuffer: 2 ** 29,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const wallMs = performance.now() - start;
  const results = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = results.pop();
  return {
    results: results as Result[],
    wallMs,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
  };
}
