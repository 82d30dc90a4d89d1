export type { Correction, Dialogue } from "./dialogue/dialogue.ts";
export * from "./dialogues.ts";
export * from "./pipeline.ts";
export type * from "./turn.ts";
