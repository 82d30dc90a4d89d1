import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";

export interface Folders {
  readonly data: string;
  readonly out: string;
}

const PROGRAM = join(import.meta.dirname, "../../../apps/cli/bin/espalier.js");
const PRINT_USAGE = join(import.meta.dirname, "print-usage.cjs");

/** Runs `espalier treelets` with `--json` in a process of its own, so that every time includes a cold start. */
export function runTreelets<Result>(...args: string[]) {
  const start = performance.now();
  const output = execFileSync(process.execPath, ["--require", PRINT_USAGE, PROGRAM, "treelets", ...args, "--json"], {
    encoding: "utf8",
    maxBuffer: 2 ** 29,
    stdio: "pipe",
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
    megabytes: (maxRSS * 1024) / 1e6,
  };
}

/** Runs a script of benchmarks/peers that prints JSON. */
export function runPeer<Result>(python: string, script: string, ...args: string[]): { result: Result; wallMs: number } {
  const start = performance.now();
  const output = execFileSync(python, [join(import.meta.dirname, "../../peers", script), ...args], {
    encoding: "utf8",
  });
  return { result: JSON.parse(output), wallMs: performance.now() - start };
}

/** Unpacks a gzipped treebank into the output folder. */
export function unpack({ data, out }: Folders, treebank: string): string {
  const file = join(out, basename(treebank, ".gz"));
  mkdirSync(out, { recursive: true });
  writeFileSync(file, gunzipSync(readFileSync(join(data, "treebanks", treebank))));
  return file;
}
