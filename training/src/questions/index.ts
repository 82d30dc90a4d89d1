// What the benchmarks share with training: the corpora, and the way that answers are scored.
export * from "./public.ts";
export * from "./scoring.ts";
export * from "./sets.ts";
export * from "./trials.ts";
export * from "./written.ts";
