export * from "./prose.ts";
export * from "./read.ts";
