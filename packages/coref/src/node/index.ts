export * from "./annotations.ts";
export * from "./files.ts";
