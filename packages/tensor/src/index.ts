export * from "./backend.ts";
export * from "./graph.ts";
export * from "./matrix.ts";
export * from "./random.ts";
export { spansOf } from "./shapes.ts";
export * from "./storage.ts";
export type { Progress, Step, TrainingTask, TrainOptions } from "./train.ts";
