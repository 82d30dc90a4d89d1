export type { Correction, Dialogue } from "./dialogue/dialogue.ts";
export * from "./pipeline.ts";
export type * from "./turn.ts";
