export * from "./align.ts";
export * from "./dates.ts";
export * from "./fillers.ts";
export { isAnaphor, isFunctionWord, isNegation, isPleasantry } from "./function-words.ts";
export * from "./numbers.ts";
export * from "./parallel.ts";
export * from "./stem.ts";
export * from "./times.ts";
export * from "./tokens.ts";
