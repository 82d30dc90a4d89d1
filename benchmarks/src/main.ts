import { readdirSync } from "node:fs";
import { setFlagsFromString } from "node:v8";

// Measure what the CLI runs: Node 20 hides fused multiply-add behind this flag.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");

const NOT_BENCHMARKS = ["main.ts", "program.ts", "report.ts"];
const benchmarks = new Map(
  readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith(".ts") && !NOT_BENCHMARKS.includes(file))
    .map((file) => [file.replace(/\.ts$/, ""), file]),
);

// The benchmark parses the remaining flags itself.
const file = benchmarks.get(process.argv.splice(2, 1)[0]);
if (file) await import(`./${file}`);
else {
  console.error(`Usage: npm run bench -- <${[...benchmarks.keys()].join("|")}> [--help]`);
  process.exitCode = 2;
}
