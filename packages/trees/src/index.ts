export * from "./document.ts";
export * from "./tree.ts";
