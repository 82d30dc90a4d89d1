export * from "./document-files.ts";
export { filesUnder } from "./folders.ts";
export * from "./prose.ts";
export * from "./read.ts";
export * from "./records.ts";
