export * from "./conllu-read.ts";
export * from "./conllu-write.ts";
export * from "./document.ts";
export * from "./entities-read.ts";
export * from "./entities-write.ts";
export * from "./line-parser.ts";
export * from "./sentence.ts";
export * from "./tree.ts";
