export { type IndexedFile, stampOf } from "./file-runs.ts";
export { openIndex, type StoredTreebank } from "./open.ts";
export * from "./write.ts";
