export type { Correction, Dialogue } from "./dialogue/dialogue.ts";
export * from "./dialogues.ts";
export * from "./pipeline.ts";
export { withCorrections } from "./teach.ts";
export type * from "./turn.ts";
