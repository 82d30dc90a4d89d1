export * from "./alignments.ts";
export * from "./folders.ts";
export * from "./report.ts";
export * from "./requests.ts";
export * from "./sources.ts";
export * from "./study-report.ts";
