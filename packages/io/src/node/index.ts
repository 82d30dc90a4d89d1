export * from "./file-error.ts";
export * from "./read.ts";
export * from "./write.ts";
