export * from "./annotations.ts";
export * from "./files.ts";
export * from "./links.ts";
export * from "./threads.ts";
export * from "./writer.ts";
