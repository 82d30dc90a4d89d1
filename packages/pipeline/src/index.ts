export type * from "./answerer.ts";
export * from "./dialogues.ts";
export * from "./pipeline.ts";
export * from "./source-pipeline.ts";
export type * from "./turn.ts";
