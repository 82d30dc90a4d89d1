export { loadSyntaxParser } from "./load.ts";
export { type FileOptions, parseFile } from "./parse-file.ts";
export { annotateStream, parseStream, type StreamOptions } from "./stream.ts";
export { readTreebank } from "./treebank.ts";
