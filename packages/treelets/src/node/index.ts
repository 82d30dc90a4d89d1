export * from "./report.ts";
export * from "./sources.ts";
