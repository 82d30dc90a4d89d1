export { openIndex, type StoredTreebank } from "./open.ts";
export * from "./write.ts";
