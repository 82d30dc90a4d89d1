export * from "./backend.ts";
export * from "./graph.ts";
export * from "./matrix.ts";
export { pickRows, quantiseRows } from "./quantised.ts";
export * from "./random.ts";
export { spansOf } from "./shapes.ts";
export { SimdBackend, simd } from "./simd/network.ts";
export * from "./storage.ts";
export { type Progress, type Step, type TrainingTask, type TrainOptions, train } from "./train.ts";
