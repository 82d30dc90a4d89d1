export * from "./open.ts";
export * from "./run.ts";
export type * from "./types.ts";
