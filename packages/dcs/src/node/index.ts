export * from "./evaluate.ts";
export * from "./files.ts";
export * from "./ratings.ts";
export * from "./train.ts";
