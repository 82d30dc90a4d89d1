export * from "./open.ts";
export * from "./run.ts";
