export * from "./file-error.ts";
export * from "./optional.ts";
export * from "./read.ts";
export * from "./rows.ts";
export * from "./table.ts";
export * from "./write.ts";
