export { languageWarner } from "./language.ts";
export { loadSyntaxParser } from "./load.ts";
export { type FileOptions, type ParsedBatch, parseFile, parseFiles } from "./parse-file.ts";
export { annotateStream, parseStream, type StreamOptions } from "./stream.ts";
export { readTreebank } from "./treebank.ts";
