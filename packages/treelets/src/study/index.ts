export * from "./associate.ts";
export type { TreeletOptions } from "./catalogue.ts";
export * from "./compare.ts";
export * from "./sketch.ts";
export * from "./tables.ts";
