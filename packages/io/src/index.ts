export * from "./decode.ts";
export * from "./input-error.ts";
export * from "./model-file.ts";
export { aligned, splitSafetensors } from "./safetensors.ts";
export * from "./spreadsheet.ts";
