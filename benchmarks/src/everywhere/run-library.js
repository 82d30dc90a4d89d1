import { JOBS } from "./jobs.js";

// As the CLI does: Node 20 hides fused multiply-add behind this flag.
if (process.versions.node.startsWith("20.")) {
  (await import("node:v8")).setFlagsFromString("--experimental-wasm-relaxed-simd");
}

await JOBS[process.argv[2]].library?.();
