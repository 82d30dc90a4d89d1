export * from "./document-files.ts";
export * from "./prose.ts";
export * from "./read.ts";
export * from "./records.ts";
